-- He stamps, and ice falls from the roof. Shards that are broken near him cut him.
local fight = require "lib.fight"

---@type CreatureHooks
local giant = {}

local most_shards = 4

function giant.wake(self)
  self:say("Little warm thing. Mind your head.")
end

function giant.turn(self)
  if self:has_timer("icefall") then return true end
  local foe = self:nearest_foe()
  if not foe or not fight.is_due(self, 5) then return false end
  local cells = { { x = foe.x, y = foe.y } }
  local floor = fight.around(foe, 3)
  for _ = 1, #floor // 3 do cells[#cells + 1] = game.pick(floor) end
  fight.explain(self, "The Giant stamps, and the icicles overhead shake loose.")
  self:set_timer("icefall", fight.mark(self, "icefall", cells, 1))
  return true
end

function giant.timer(self)
  if self.memory.shards >= most_shards or #fight.plant(self, "ice_shard", 1, 2) == 0 then return end
  self.memory.shards = self.memory.shards + 1
  game.say("One great icicle stands quivering by the Giant. A blow would burst it over him.")
end

return giant
