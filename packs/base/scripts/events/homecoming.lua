-- The first townsfolk to see the party after a boss has fallen give it a cheer.

local cheers = {
  cheerful = "You did it! I said you would! I said it afterwards, but I said it!",
  gruff = "Heard what you did. Not bad.",
  nervous = "Is it really dead? Did you check? Oh, well done!",
  proud = "I always saw something in you. Let that be remembered.",
  sly = "Three cheers! I had you at twenty to one.",
  pious = "Ring the bell! Somebody has been listening after all!",
  gloomy = "Hooray. There will be another, but hooray.",
  chatty = "Here they are! Tell me everything, and I shall tell it better!",
}

---@type MainHooks
local homecoming = {}

function homecoming.die(who)
  if who.is_boss and who.health == 0 then game.memory.cheer_owed = 1 end
end

function homecoming.enter()
  if game.memory.cheer_owed == 0 or not game.in_town then return end
  local heard = {}
  local voices = 0
  for _, actor in ipairs(game.actors()) do
    local cheer = cheers[actor.temper or ""]
    local is_near = actor.faction == "folk" and game.steps(actor, game.leader) <= 16
    if cheer and is_near and actor.regard >= 0 then
      if voices == 0 then game.say("The news has got here before you.") end
      if voices < 3 and not heard[cheer] then
        actor:say(cheer)
        heard[cheer] = true
        voices = voices + 1
      end
      actor:change_regard(5)
      game.memory.cheer_owed = 0
    end
  end
end

return homecoming
