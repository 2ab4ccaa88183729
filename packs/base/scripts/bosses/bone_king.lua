-- He rises again for each soul jar that stands.
local fight = require "lib.fight"

---@type CreatureHooks
local king = {}

function king.wake(self)
  if fight.set_out(self, "soul_jar", 2, 4) then
    self:say("Cut me down as often as you like. I keep my lives in jars.")
  end
end

function king.die(self)
  local jar = self:summons("soul_jar")[1]
  if not jar then return end
  self:heal(35)
  game.say("A soul streams out of its jar, and the Bone King's bones leap together.")
  jar:hurt(100)
end

return king
