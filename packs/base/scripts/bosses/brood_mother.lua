-- She lays a clutch for each third of her health, and the eggs hatch unless they are broken.
local fight = require "lib.fight"

---@type CreatureHooks
local mother = {}

function mother.turn(self)
  if self.memory.has_laid == 1 and not fight.has_sunk(self, 3) then return false end
  local eggs = fight.plant(self, "spider_egg", 2 - self.memory.has_laid, 2)
  if #eggs == 0 then return false end
  self.memory.has_laid = 1
  game.say("The Brood Mother lays. Something is already kicking inside the silk.")
  for order, egg in ipairs(eggs) do egg:set_timer("hatch", fight.rounds(3 + 3 * order)) end
  return true
end

return mother
