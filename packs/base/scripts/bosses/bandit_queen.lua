-- While her banner flies she is mighty, and her bandits keep coming.
local fight = require "lib.fight"

---@type CreatureHooks
local queen = {}

local most_recruits = 2

function queen.wake(self)
  self:say("To the colours, my lads! A share of the purse to whoever takes it!")
  fight.set_out(self, "war_banner", 1 + self.memory.parts_lost, 3)
end

function queen.turn(self)
  local banner = self:summons("war_banner")[1]
  if not banner then
    if not fight.has_sunk(self, 2) then return false end
    self:say("Did you think I had only the one flag?")
    return fight.set_out(self, "war_banner", 2, 3)
  end
  self:afflict("mighty", 2)
  if not fight.is_due(self, 8) or self.memory.recruits >= most_recruits then return false end
  if not self:summon("bandit", banner) then return false end
  self.memory.recruits = self.memory.recruits + 1
  game.say("A bandit rallies to the banner.")
  return true
end

return queen
