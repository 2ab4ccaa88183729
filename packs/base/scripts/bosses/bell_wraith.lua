-- Her bell sends out rings of sound, each with a gap. Without it she is soon undone.
local fight = require "lib.fight"

---@type CreatureHooks
local wraith = {}

function wraith.wake(self)
  if fight.set_out(self, "great_bell", 1, 3) then
    self:say("I rang for everyone in this crypt. Now I ring for you.")
  end
end

function wraith.turn(self)
  if self:has_timer("toll") then return true end
  local bell, foe = self:summons("great_bell")[1], self:nearest_foe()
  if not bell then return false end
  self:afflict("warded", 3)
  if not foe or not fight.is_due(self, 3) then return false end
  local reach = math.max(math.abs(foe.x - bell.x), math.abs(foe.y - bell.y))
  if reach > 5 then return false end
  local gap = fight.cell_away(foe, 2) or foe
  local gap_x, gap_y = gap.x - bell.x, gap.y - bell.y
  local ring = fight.around(bell, reach + 1, function(dx, dy)
    local is_gap = math.abs(dx - gap_x) + math.abs(dy - gap_y) <= 1
    return math.max(math.abs(dx), math.abs(dy)) >= math.max(1, reach - 1) and not is_gap
  end)
  fight.explain(self, "The bell swings. Its crack leaves one quiet gap in the ring of sound.")
  self:set_timer("toll", fight.mark(self, "death_knell", ring, 2))
  return true
end

return wraith
