-- The Brood Mother's.

---@type CreatureHooks
local egg = {}

function egg.timer(self)
  local mother = assert(self.summoner)
  self:hurt(100)
  if mother:summon("spider", self) then game.say("A spider unfolds from the split egg.") end
end

return egg
