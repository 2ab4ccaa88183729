-- The Frost Giant's, which bursts over him, and the Rime Witch's, which feeds her shell.
local fight = require "lib.fight"

---@type CreatureHooks
local shard = {}

function shard.die(self)
  local boss = assert(self.summoner)
  if boss.kind == "frost_giant" and game.steps(self, boss) <= 3 then
    game.say("The shard bursts, and its splinters cut the Frost Giant.")
    boss:hurt(12)
  elseif boss:has("stoneskin") and #boss:summons() == 0 then
    boss:cure("stoneskin")
    fight.stagger(boss, "The last shard is gone, and the Witch's shell falls in on her.")
  end
end

return shard
