-- A drowned hand gets up once, unless fire has touched him.

---@type CreatureHooks
local hand = {}

function hand.hurt(self, _, element)
  if element == "fire" then self.memory.dry = 1 end
end

function hand.die(self)
  if self.memory.dry > 0 then return end
  self.memory.dry = 1
  self:heal(40)
  game.say("The drowned hand coughs up a pint of sea, and gets to his feet.")
end

return hand
