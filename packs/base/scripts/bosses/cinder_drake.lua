-- It flies off to breathe down a wide lane, whose cinders flare a second time.
local fight = require "lib.fight"

---@type CreatureHooks
local drake = {}

local function take_wing(self, foe)
  local cells = game.free_cells(foe, 3)
  for place = #cells, 1, -1 do
    if self:move(cells[place]) then return end
  end
end

function drake.wake(_)
  game.say("The Drake uncoils from its bed of cinders, and tries its wings.")
end

function drake.turn(self)
  if self:has_timer("breath") then return true end
  local foe = self:nearest_foe()
  if not foe or not fight.is_due(self, 8) then return false end
  take_wing(self, foe)
  fight.explain(self, "The Drake leaps clear and fills its lungs. What it burns will flare twice.")
  local lane = fight.lane(self, foe, 4, 1)
  self:set_timer("breath", fight.mark(self, "cinder_breath", lane, 2, fight.rounds(2)))
  return true
end

return drake
