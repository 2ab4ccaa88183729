-- He calls a hand for each beacon that is dark, and sends waves across the cabin.
local fight = require "lib.fight"

---@type CreatureHooks
local captain = {}

function captain.wake(self)
  local dark = 3 - game.counts.beacon
  self:say(dark > 0 and "No lights! All hands on deck!" or "Lights? Now you show me lights?")
  for _ = 1, dark do self:summon("drowned_hand") end
end

function captain.turn(self)
  if self:has_timer("wave") then return true end
  local foe = self:nearest_foe()
  if not foe or not fight.is_due(self, 5) then return false end
  self:say("Hold fast! Here she comes!")
  self:set_timer("wave", fight.mark(self, "green_sea", fight.lane(self, foe, 6, 0), 2))
  return true
end

function captain.die(self)
  self:say("Is the boy ashore? Then write it down. It is all in the log.")
end

return captain
