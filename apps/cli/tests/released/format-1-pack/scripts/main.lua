---@type MainHooks
local hooks = {}

function hooks.start()
  game.give("glowberry", 2)
  game.set_timer("warmth", 1)
end

function hooks.timer(name)
  if name == "warmth" then game.say("The glowberries warm your pocket.") end
end

function hooks.die(who)
  if who.kind ~= "mossling" then return end
  -- Only memory lasts from one hook to the next, and it is saved with the game.
  game.memory.mosslings = game.memory.mosslings + 1
  if game.memory.mosslings % 3 == 0 then
    game.give("glowberry")
    game.say("A berry rolls out of the moss.")
  end
end

return hooks
