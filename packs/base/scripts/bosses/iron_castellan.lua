-- His shield turns blows, until he overreaches with a great stroke.
local fight = require "lib.fight"

---@type CreatureHooks
local castellan = {}

function castellan.wake(self)
  self:say("None has passed this shield in three hundred years.")
  self:afflict("shielded", 3)
end

function castellan.turn(self)
  if self:has_timer("stroke") then return true end
  if self:has("cursed") then return false end
  self:afflict("shielded", 3)
  local foe = self:nearest_foe()
  if not foe or not fight.is_due(self, 4) then return false end
  fight.explain(self, "The Castellan heaves up his sword in both hands. Step aside!")
  self:set_timer("stroke", fight.mark(self, "great_stroke", fight.lane(self, foe, 2, 0), 1))
  return true
end

function castellan.timer(self)
  self:cure("shielded")
  fight.stagger(self, "His blade sticks fast in the floor, and his guard is open.")
end

function castellan.hurt(self, amount)
  if self:has("shielded") then return (amount * 2 + 2) // 3 end
end

return castellan
