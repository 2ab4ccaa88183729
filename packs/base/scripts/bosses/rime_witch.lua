-- Twice she shuts herself in ice to mend, until the shards that feed it are broken.
local fight = require "lib.fight"

---@type CreatureHooks
local witch = {}

local longest_rest = 10

function witch.wake(self)
  self:say("Stay a while. Everything keeps so well down here.")
end

function witch.turn(self)
  if self:has("stoneskin") then
    self:heal(2)
    return true
  end
  if not fight.has_sunk(self, 3) then return false end
  fight.plant(self, "ice_shard", 2 - #self:summons(), 2)
  if #self:summons() == 0 then return false end
  game.say("Ice closes over the Witch. It flows to her from the shards, and her wounds close.")
  self:afflict("stoneskin", fight.rounds(longest_rest))
  return true
end

function witch.hurt(self, amount, element)
  if self:has("stoneskin") and element ~= "fire" then return (amount + 1) // 2 end
end

return witch
