-- The Hydra's.
local fight = require "lib.fight"

---@type CreatureHooks
local head = {}

local most_regrown = 3

function head.hurt(self, _, element)
  if element == "fire" then self.memory.burnt = 1 end
end

function head.die(self)
  local body = fight.lose(self)
  if self.memory.burnt == 1 or self:has("burning") then
    game.say("The stump is seared shut. That head will not come back.")
  elseif body.memory.regrown >= most_regrown then
    game.say("The stump only twitches. The Hydra is too spent to grow another.")
  else
    body.memory.regrown = body.memory.regrown + 1
    body:set_timer("regrow" .. body.memory.regrown, fight.rounds(7))
  end
end

return head
