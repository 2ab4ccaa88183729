-- There is a song in the tavern each evening.

local verses = {
  "Oh, I went down the dungeon stair with seven friends and true, "
    .. "and I came up the dungeon stair with boots as good as new.",
  "My love, she was a miller's girl, as fair as any flour. "
    .. "She said she'd wait for evermore, and waited near an hour.",
  "Here's to the key, and here's to the door, and here's to the fool who has tried it before!",
  "The king has gold, the priest has grace, the wolf has teeth to spare, "
    .. "but I have got the fireside place, and I'm not leaving there.",
  "Come home, come home, the lamp is lit, the bread is on the shelf. "
    .. "The world is wide, but most of it can look after itself.",
}

---@type MainHooks
local song = {}

local function bard_at_hand()
  for _, actor in ipairs(game.actors()) do
    local is_near = actor.faction == "folk" and game.steps(actor, game.leader) <= 10
    if is_near and actor.trade == "bard" then return actor end
  end
end

function song.enter()
  if game.place_kind ~= "tavern" or game.hour < 18 or game.hour >= 23 then return end
  if game.memory.sung_on == game.day then return end
  game.memory.sung_on = game.day
  local verse = verses[game.day % #verses + 1]
  local bard = bard_at_hand()
  if bard then
    bard:say(verse)
  else
    game.say(('Someone is singing, by the fire: "%s"'):format(verse))
  end
  for _, hero in ipairs(game.party()) do hero:heal(15) end
end

return song
