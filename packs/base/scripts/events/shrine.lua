-- A holy place blesses the party, once a day.

local places = require "lib.places"

local signs = {
  ["a wayside shrine"] = "Someone has left a crust and a flower here. You feel looked after.",
  ["a frozen shrine"] = "One candle burns inside the ice. Its warmth goes with you.",
  ["a pillared shrine"] = "The wind drops between the pillars, as if it knew its manners.",
  ["a sacred spring"] = "The water is so cold that it rings. Your aches think better of it.",
}

---@type MainHooks
local shrine = {}

function shrine.enter(name)
  local sign = signs[game.place]
  if not sign then return end
  local key = places.key("blessed", name)
  if game.memory[key] == game.day then return end
  game.memory[key] = game.day
  game.say(sign)
  for _, hero in ipairs(game.party()) do
    hero:cure("cursed")
    hero:afflict("blessed", 60)
    hero:heal(25)
  end
end

return shrine
