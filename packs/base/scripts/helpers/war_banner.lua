-- The Bandit Queen's.
local fight = require "lib.fight"

---@type CreatureHooks
local banner = {}

function banner.die(self)
  local queen = fight.lose(self)
  game.say("The banner falls, and the Queen's swagger goes with it.")
  queen:cure("mighty")
  for _, bandit in ipairs(queen:summons("bandit")) do bandit:afflict("afraid", 6) end
end

return banner
