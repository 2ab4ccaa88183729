---@type MainHooks
local hooks = {}

local verses = {
  "Out in the fog, men are singing: Oh, the wheat was gold and the night was black...",
  "The singing again: ...and a green light called us home...",
  "Very close: ...so eat, my dears, for we shan't be back...",
  "Far off now: ...and the salt is in the loaf.",
}

function hooks.enter(name)
  if name == "flats" then game.set_timer("shanty", 12) end
  if name == "tower" and game.memory.seen_tower == 0 then
    game.memory.seen_tower = 1
    game.say("The inside of the door is scored with scratches. The kettle is full of ice.")
  end
end

-- The song goes on for as long as the party is on the sands, and chills them unless the shrine
-- lamp burns.
function hooks.timer(name)
  if name ~= "shanty" or game.map ~= "flats" or game.counts.captain_slain > 0 then return end
  game.say(verses[game.memory.verse % #verses + 1])
  game.memory.verse = game.memory.verse + 1
  if game.counts.shrine_lit == 0 then game.leader:afflict("chilled", 4) end
  game.set_timer("shanty", 35)
end

function hooks.use(name)
  if string.sub(name, -7) ~= "_beacon" then return end
  for _, hero in ipairs(game.party()) do
    hero:heal(50)
    hero:cure("chilled")
  end
  game.say(string.format("You warm yourself. Beacons alight: %d of 3.", game.counts.beacon))
end

function hooks.talk(who)
  if who.kind == "keeper" and game.memory.met_keeper == 0 then
    game.memory.met_keeper = 1
    game.say("Your breath smokes in the cold. Hers does not.")
  end
end

function hooks.die(who)
  if who.faction == "folk" then game.say("Out on the water, the singers gain a voice.") end
end

function hooks.step(quest, number)
  if quest == "nine_names" and number == 2 then
    game.say("The chapel bell rings nine times, with nobody at the rope.")
    for _, hero in ipairs(game.party()) do hero:afflict("blessed", 200) end
  end
end

return hooks
