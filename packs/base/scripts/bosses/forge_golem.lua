-- Blows stoke it. It hits harder as it heats, until it must vent along its rows and columns.
local fight = require "lib.fight"

---@type CreatureHooks
local golem = {}

-- Heat is the percentage of its health that it has lost since it last vented.
local glowing, bursting = 10, 24

local function heat(self) return self.memory.stoked * 100 // self.full_health end

function golem.wake(_)
  game.say("The Golem's furnace door clangs shut. Every blow will stoke the fire behind it.")
end

function golem.hurt(self, amount, element)
  if self:has("cursed") or self:has_timer("vent") then return amount end
  if element == "frost" and heat(self) >= glowing then
    game.say("The hot iron shrieks and cracks.")
    self.memory.stoked = 0
    self:cure("mighty")
    return amount * 2
  end
  self.memory.stoked = self.memory.stoked + amount
end

function golem.turn(self)
  if self:has_timer("vent") then return true end
  if heat(self) >= glowing then self:afflict("mighty", 2) end
  if heat(self) < bursting then return false end
  local size = self.size
  local jets = fight.around(self, 6, function(dx, dy)
    return (dx >= 0 and dx < size) ~= (dy >= 0 and dy < size)
  end)
  fight.explain(self, "The Golem glows white, and vents open on all four sides. Get to a corner!")
  self.memory.stoked = 0
  self:set_timer("vent", fight.mark(self, "furnace_vent", jets, 2))
  return true
end

function golem.timer(self)
  self:cure("mighty")
  fight.stagger(self, "Its fire is out. The Golem stands ticking as it cools.")
end

return golem
