-- Some landmarks are best seen by daylight. Each springs its ambush once.

local places = require "lib.places"

local ambushes = {
  ["a graveyard"] = { kind = "skeleton", text = "The turf heaves. Not everyone here is resting." },
  ["a watchtower"] = { kind = "bandit", text = "An owl hoots, and another tells it to hush." },
  ["a burnt farm"] = { kind = "bandit", text = "The ashes are cold, but someone's pipe is not." },
}

---@type MainHooks
local ambush = {}

function ambush.enter(name)
  local lying = ambushes[game.place]
  if not lying or game.leader.level < 2 or (game.hour >= 5 and game.hour < 21) then return end
  local key = places.key("sprung", name)
  local cells = game.free_cells(game.leader, 4)
  if game.memory[key] > 0 or #cells < 2 or not game.spawn(lying.kind, cells[#cells]) then return end
  game.spawn(lying.kind, cells[#cells - 1])
  game.memory[key] = 1
  game.say(lying.text)
end

return ambush
