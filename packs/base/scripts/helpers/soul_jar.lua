-- The Bone King's.
local fight = require "lib.fight"

---@type CreatureHooks
local jar = {}

function jar.die(self)
  local king = fight.lose(self)
  if #king:summons("soul_jar") == 0 then king:say("My last! No, not my last!") end
end

return jar
