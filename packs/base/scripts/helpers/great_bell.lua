-- The Bell Wraith's.
local fight = require "lib.fight"

---@type CreatureHooks
local bell = {}

function bell.die(self)
  local wraith = fight.lose(self)
  wraith:cure("warded")
  fight.stagger(wraith, "The bell splits from lip to crown, and the Wraith reels in the silence.")
end

return bell
