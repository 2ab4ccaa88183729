-- She asks riddles that are answered with the feet. A right answer cracks her stone.
local fight = require "lib.fight"

---@type CreatureHooks
local sphinx = {}

local riddles = {
  {
    words = "What is the shortest journey, and the start of every long one?",
    answer = "One step",
    steps = 1,
    unsafe = function(_, foe)
      return fight.around(foe, 3, function(dx, dy) return (dx + dy) % 2 == 0 end)
    end,
  },
  {
    words = "What does the mountain do all day, that the river never learned?",
    answer = "Stand still",
    steps = 1,
    unsafe = function(_, foe)
      local cells = {}
      for _, cell in ipairs(fight.around(foe, 2)) do
        if not game.actor_at(cell) then cells[#cells + 1] = cell end
      end
      return cells
    end,
  },
  {
    words = "I have one eye, and it is the only calm thing about me. Where will you shelter?",
    answer = "In the eye of the storm",
    steps = 3,
    unsafe = function(self)
      local size = self.size
      return fight.around(self, 4, function(dx, dy)
        return dx < -1 or dy < -1 or dx > size or dy > size
      end)
    end,
  },
}

function sphinx.wake(self)
  self:say("Steel will not move me. Answer well, and answer with your feet.")
  self:afflict("stoneskin", 3)
end

function sphinx.turn(self)
  if self:has_timer("riddle") then return true end
  if self:has("cursed") then return false end
  self:afflict("stoneskin", 3)
  local foe = self:nearest_foe()
  if not foe or not fight.is_due(self, 3) then return false end
  self.memory.riddle = self.memory.riddle % #riddles + 1
  local riddle = riddles[self.memory.riddle]
  self:say(riddle.words)
  -- A wrong answer leaves this mark, so none may be left over from before.
  for _, hero in ipairs(game.party()) do hero:cure("cursed") end
  self:set_timer("riddle", fight.mark(self, "wrong_answer", riddle.unsafe(self, foe), riddle.steps))
  return true
end

function sphinx.timer(self)
  local answer = riddles[self.memory.riddle].answer
  for _, hero in ipairs(game.party()) do
    if hero:has("cursed") then return self:say(answer .. ", little fool.") end
  end
  self:say(answer .. ". Just so.")
  self:cure("stoneskin")
  fight.stagger(self, "A crack runs through the Sphinx's stone.")
end

return sphinx
