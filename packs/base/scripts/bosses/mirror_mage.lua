-- He hides among images, which have this script too. They never strike, and one blow breaks them.
local fight = require "lib.fight"

---@type CreatureHooks
local mage = {}

local images = 2

local function split(self)
  local made = fight.plant(self, "mirror_mage", images - #self:summons(), 4)
  if #made == 0 then return false end
  local cell = fight.cell_away(self, 4)
  if cell then self:move(cell) end
  game.say("The Mage steps sideways out of himself. Only the true one casts, or bleeds.")
  return true
end

function mage.turn(self)
  if self.summoner then return true end
  if self.memory.has_split == 1 and not fight.has_sunk(self, 3) then return false end
  self.memory.has_split = 1
  return split(self)
end

function mage.hurt(self, amount)
  if self.summoner then return self.health end
  return amount - amount * #self:summons() // 5
end

function mage.die(self)
  if self.summoner then game.say("It was only glass, and the Mage is the less for it.") end
end

return mage
