-- The base pack's events, which a pack's own main.lua can keep.

local events = {
  require "events.shrine",
  require "events.hoard",
  require "events.ambush",
  require "events.song",
  require "events.homecoming",
}

local all = {}

---Hooks that call those of each event, and then `own`, whose answer they give.
---@param own MainHooks
---@return MainHooks
function all.with(own)
  local hooks = {}
  for name, hook in pairs(own) do hooks[name] = hook end
  for _, event in ipairs(events) do
    for name, hook in pairs(event) do
      local rest = hooks[name]
      hooks[name] = function(...)
        hook(...)
        if rest then return rest(...) end
      end
    end
  end
  return hooks
end

return all
