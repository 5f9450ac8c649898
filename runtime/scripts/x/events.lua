-- How the parts of a LuaSTG-x game hear of each frame, of input and of changes of stage.

--- For each event its listeners, lowest priority first. A list is replaced and never changed, as it may be running.
local listeners = {}
local is_enabled = true

local function keep(event, is_kept)
    local kept = {}
    for _, listener in ipairs(listeners[event] or {}) do
        kept[#kept + 1] = is_kept(listener) and listener or nil
    end
    listeners[event] = kept
    return kept
end

local dispatcher = {}
lstg.eventDispatcher = dispatcher

--- Has `handle` called with the parameter of each such event. A lower `priority` comes first; the default is 1.
---@param event string
---@param handle function
---@param priority? number
---@param tag? string
function dispatcher:addListener(event, handle, priority, tag)
    if type(handle) ~= "function" then
        builtin.badArgument(2, "function expected, got " .. type(handle))
    end
    priority = priority or 1
    local list, position = keep(event, function() return true end), 1
    while list[position] and list[position].priority <= priority do
        position = position + 1
    end
    table.insert(list, position, { event = event, handle = handle, priority = priority, tag = tag or "" })
end

function dispatcher:dispatchEvent(event, parameter)
    for _, listener in ipairs(is_enabled and listeners[event] or {}) do
        listener.handle(parameter)
    end
end

function dispatcher:getListenerByTag(tag)
    for _, list in pairs(listeners) do
        for _, listener in ipairs(list) do
            if listener.tag == tag then
                return listener
            end
        end
    end
end

function dispatcher:removeListenerByTag(tag)
    for event in pairs(listeners) do
        keep(event, function(listener) return listener.tag ~= tag end)
    end
end

function dispatcher:removeListener(event)
    listeners[event] = nil
end

function dispatcher:removeAllListeners()
    listeners = {}
end

function dispatcher:setEnabled(enabled)
    is_enabled = not not enabled
end

function dispatcher:isEnabled()
    return is_enabled
end

local events = {}

--- Dispatches an event that THlib would listen to. If nothing does, `fallback` does that work.
function events.delegate(event, fallback, parameter)
    if listeners[event] and listeners[event][1] then
        dispatcher:dispatchEvent(event, parameter)
    else
        fallback(parameter)
    end
end

return events
