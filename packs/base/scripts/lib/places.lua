local places = {}

---A name for memory, which takes only so many letters, digits and underscores.
---@param prefix string
---@param label string The name of a place, which an author may have spelt in any way.
function places.key(prefix, label)
  local hash = 0
  for index = 1, #label do hash = (hash * 131 + label:byte(index)) % 1000000007 end
  return ("%s_%d"):format(prefix, hash)
end

return places
