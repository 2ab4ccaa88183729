-- Its heads guard its body, and grow back unless they are burnt.
local fight = require "lib.fight"

---@type CreatureHooks
local hydra = {}

local heads = 2

function hydra.wake(self)
  if fight.set_out(self, "hydra_head", heads, 1) then
    game.say("Heads rear up on long necks, and weave in front of the Hydra's body.")
  end
end

function hydra.hurt(self, amount)
  if #self:summons("hydra_head") == 0 then return amount end
  fight.explain(self, "The coiling necks take half of the blow.")
  return (amount + 1) // 2
end

function hydra.timer(self)
  self.memory.lost = self.memory.lost - 1
  if fight.set_out(self, "hydra_head", heads, 1) then
    game.say("The stump swells, splits, and opens a new pair of eyes.")
  end
end

return hydra
