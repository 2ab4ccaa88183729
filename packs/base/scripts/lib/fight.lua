-- What the bosses share: pacing, helpers, and signals that can always be escaped.
local fight = {}

---A party does about twice as much in a round of battle as a lone hero does in one.
---@param rounds integer
function fight.rounds(rounds)
  return game.combat == "turn-based" and (rounds + 1) // 2 or rounds
end

---Counts a turn. True on the second, since a fight can be short, and then once in `every`.
---@param self Actor
---@param every integer
function fight.is_due(self, every)
  local memory = self.memory
  memory.turns = memory.turns + 1
  return (memory.turns - 2) % fight.rounds(every) == 0
end

---True once for each of the `parts` of its health that it has lost.
---@param self Actor
---@param parts integer
function fight.has_sunk(self, parts)
  local lost = (self.full_health - self.health) * parts // self.full_health
  if lost <= self.memory.parts_lost then return false end
  self.memory.parts_lost = lost
  return true
end

---Says `text` only the first few times, by when the player knows what is coming.
---@param self Actor
---@param text string
function fight.explain(self, text)
  if self.memory.explained >= 3 then return end
  self.memory.explained = self.memory.explained + 1
  game.say(text)
end

---Leaves it helpless, and then soft, for a while.
---@param self Actor
---@param text string
function fight.stagger(self, text)
  game.say(text)
  self:afflict("stunned", fight.rounds(2))
  self:afflict("cursed", fight.rounds(4))
end

---A free cell that is some way from `place`, if the room allows.
---@param place Place
---@param steps integer
---@return Cell?
function fight.cell_away(place, steps)
  local cells = game.free_cells(place, steps)
  return cells[game.roll(#cells // 2, #cells)] or cells[1]
end

---Summons as many of a kind as there is room for, about the boss.
---@param self Actor
---@param kind string
---@param count integer
---@param steps integer
---@return Actor[]
function fight.plant(self, kind, count, steps)
  local planted = {}
  for _ = 1, count do
    local cell = fight.cell_away(self, steps)
    planted[#planted + 1] = cell and self:summon(kind, cell)
  end
  return planted
end

---Sets out its helpers, but for those that were destroyed before the party last left.
---@param self Actor
---@param kind string
---@param count integer
---@param steps integer
---@return boolean any
function fight.set_out(self, kind, count, steps)
  return #fight.plant(self, kind, count - self.memory.lost - #self:summons(kind), steps) > 0
end

---Counts a helper as destroyed, and returns its boss.
---@param helper Actor
---@return Actor
function fight.lose(helper)
  local boss = assert(helper.summoner, "only a boss brings this creature")
  boss.memory.lost = boss.memory.lost + 1
  return boss
end

---The floor within `radius` of `centre`, for which `test` holds of the offset, if it is given.
---@param centre Place
---@param radius integer
---@param test? fun(dx: integer, dy: integer): boolean
---@return Cell[]
function fight.around(centre, radius, test)
  local cells, x, y, is_floor = {}, centre.x, centre.y, game.is_floor
  local far = radius + (centre.size or 1) - 1
  for dy = -radius, far do
    for dx = -radius, far do
      if not test or test(dx, dy) then
        local cell = { x = x + dx, y = y + dy }
        if is_floor(cell) then cells[#cells + 1] = cell end
      end
    end
  end
  return cells
end

---The row or column of `target` that points most nearly at `from`, and `spread` on each side.
---@param from Place
---@param target Place
---@param length integer Each way from the target.
---@param spread integer
function fight.lane(from, target, length, spread)
  local is_row = math.abs(target.x - from.x) > math.abs(target.y - from.y)
  return fight.around(target, length, function(dx, dy)
    return math.abs(is_row and dy or dx) <= spread
  end)
end

local function key_of(cell) return cell.y << 16 | cell.x end

-- Walls, furniture and friends may leave a hero nowhere to go, so this then makes a gap.
local function spare(hero, marked, claimed, steps)
  if not marked[key_of(hero)] then return end
  local gaps = {}
  for _, cell in ipairs(game.free_cells(hero, steps)) do
    local key = key_of(cell)
    if not claimed[key] then
      if not marked[key] then
        claimed[key] = true
        return
      end
      gaps[#gaps + 1] = key
    end
  end
  local gap = game.pick(gaps) or key_of(hero)
  marked[gap], claimed[gap] = nil, true
end

---Signals a skill on `cells`, less whatever each hero needs to be safe within `steps`.
---@param self Actor
---@param skill string
---@param cells Cell[]
---@param steps integer
---@param echo? integer It lands again, so many rounds later.
---@return integer rounds After which it has landed for the first time.
function fight.mark(self, skill, cells, steps, echo)
  local marked, claimed = {}, {}
  for _, cell in ipairs(cells) do marked[key_of(cell)] = cell end
  for _, hero in ipairs(game.party()) do spare(hero, marked, claimed, steps) end
  -- A round is one step in rogue combat, four in a battle and five in real time.
  local rounds = math.min(steps, ({ rogue = steps, ["turn-based"] = 1, arcade = 2 })[game.combat])
  for _, cell in pairs(marked) do self:threaten(skill, cell, rounds) end
  if echo then
    for _, cell in pairs(marked) do self:threaten(skill, cell, rounds + echo) end
  end
  return rounds + 1
end

return fight
