-- While she prays, blows come back on whoever gives them. Left alone, she despairs.
local fight = require "lib.fight"

---@type CreatureHooks
local seraph = {}

function seraph.wake(self)
  self:say("I was sent to guard this place. Nobody ever came to relieve me.")
end

function seraph.turn(self)
  if self:has_timer("prayer") then return true end
  if self:has("cursed") or not fight.is_due(self, 6) then return false end
  self:say("Strike one who prays, and see whom heaven answers.")
  fight.explain(self, "The Seraph folds her wings, which shine like mirrors. Hold your blows!")
  self.memory.wronged = 0
  self:afflict("warded", 3)
  self:set_timer("prayer", game.combat == "turn-based" and 2 or 3)
  return true
end

function seraph.hurt(self, amount, _, attacker)
  if not self:has_timer("prayer") or not attacker then return amount end
  self.memory.wronged = 1
  self:threaten("retribution", attacker, 0)
  return (amount + 1) // 2
end

function seraph.timer(self)
  self:cure("warded")
  if self.memory.wronged == 1 then
    game.say("The Seraph rises, sure of her cause.")
    self:afflict("blessed", fight.rounds(3))
  else
    fight.stagger(self, "No blow falls, and no answer comes. The Seraph's wings droop.")
  end
end

return seraph
