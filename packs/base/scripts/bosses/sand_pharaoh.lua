-- He becomes a storm that blades pass through, and that hunts whoever stands still.
local fight = require "lib.fight"

---@type CreatureHooks
local pharaoh = {}

local gusts = 3

local function gust(self)
  local cells = {}
  for place, hero in ipairs(game.party()) do cells[place] = { x = hero.x, y = hero.y } end
  self.memory.gusts = self.memory.gusts + 1
  self:set_timer("storm", fight.mark(self, "sand_spout", cells, 1))
end

function pharaoh.turn(self)
  if self:has_timer("storm") then return true end
  if not fight.is_due(self, 7) then return false end
  self:say("I am the desert, and you are standing on me.")
  fight.explain(self, "The Pharaoh falls apart into sand, which gathers underfoot. Keep moving!")
  self.memory.gusts = 0
  gust(self)
  return true
end

function pharaoh.timer(self)
  if self.memory.gusts < fight.rounds(gusts) then return gust(self) end
  for _, cell in ipairs(game.free_cells(game.leader, 3)) do
    if self:move(cell) then break end
  end
  game.say("The sand heaps itself into a king again, dry and brittle.")
  self:afflict("cursed", fight.rounds(4))
end

function pharaoh.hurt(self, amount)
  if self:has_timer("storm") then return (amount + 2) // 3 end
end

return pharaoh
