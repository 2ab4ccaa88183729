-- Those who built a vault did not always trust to its door.

local vaults = {
  ["a barred vault"] = true,
  ["a strongroom"] = true,
  ["a sealed tomb"] = true,
  ["the shrine of the blind idol"] = true,
  ["a moated treasury"] = true,
  ["a frozen hoard"] = true,
  ["a walled grave"] = true,
  ["a bullion room"] = true,
  ["a cabinet of curiosities"] = true,
}

---@type MainHooks
local hoard = {}

function hoard.use(name)
  if name:sub(1, 5) ~= "chest" or not vaults[game.place] then return end
  local luck = game.roll(1, 4)
  if luck == 1 then
    game.say("Inside the lid, someone has written what they think of thieves. It takes effect.")
    game.leader:afflict("cursed", 25)
  elseif luck == 2 and game.leader.level > 1 and game.spawn("mimic", game.leader) then
    game.say("You had not noticed a second chest. It has noticed you.")
  end
end

return hoard
