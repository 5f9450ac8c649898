-- Cocos2d-x's scheduler and event dispatcher. Their lists are replaced, not changed, as a callback may add or remove.
local host = ...
local shared, ipairs = host.shared, ipairs
local check, instantiate = shared.check, shared.instantiate
local nodeState, listenerState, eventState = shared.stateFinder("cc.Node"), shared.stateFinder("cc.EventListener"), shared.stateFinder("cc.Event")

--- `cc.Handler.EVENT_KEYBOARD_PRESSED` and `EVENT_KEYBOARD_RELEASED`.
local PRESSED, RELEASED = 38, 39

--- A copy with the entry after all of its priority or a lower one.
local function including(list, entry)
    local copy, position = {}, 1
    for i, other in ipairs(list) do
        copy[i] = other
        position = other.priority <= entry.priority and i + 1 or position
    end
    table.insert(copy, position, entry)
    entry.isRemoved = false
    return copy
end

local function excluding(list, key, value)
    local copy = {}
    for _, entry in ipairs(list) do
        entry.isRemoved = entry[key] == value
        copy[#copy + 1] = not entry.isRemoved and entry or nil
    end
    return copy
end

local Scheduler = cc.Scheduler
local updates, timers, deferred = {}, {}, {}
local lastTimerId, timeScale = 0, 1
shared.scheduler = instantiate(Scheduler)

function shared.scheduleUpdate(node, handler, priority)
    updates = including(excluding(updates, "node", node), { node = node, handler = handler, priority = priority })
end

function shared.unscheduleUpdate(node)
    updates = excluding(updates, "node", node)
end

--- Calls a function at the end of the next update, where the real engine delivers the work of other threads.
function shared.defer(callback, ...)
    deferred[#deferred + 1] = { callback = callback, ... }
end

function Scheduler:scheduleScriptFunc(handler, interval, isPaused)
    lastTimerId = lastTimerId + 1
    timers = including(timers, {
        id = lastTimerId,
        -- The newest goes first.
        priority = -lastTimerId,
        handler = check(2, handler, "function"),
        interval = check(3, interval, "number"),
        isPaused = isPaused,
    })
    return lastTimerId
end

function Scheduler:unscheduleScriptEntry(id)
    timers = excluding(timers, "id", id)
    return self
end

function Scheduler:setTimeScale(factor)
    timeScale = check(2, factor, "number")
    return self
end

function Scheduler:getTimeScale()
    return timeScale
end

--- Its first update only starts a timer, and it fires at most once in each.
local function advance(timer, seconds)
    if not timer.elapsed then
        timer.elapsed = 0
        return
    end
    timer.elapsed = host.toFloat(timer.elapsed + seconds)
    local interval = timer.interval > 0 and host.toFloat(timer.interval) or timer.elapsed
    if timer.elapsed >= interval then
        timer.elapsed = host.toFloat(timer.elapsed - interval)
        timer.handler(interval)
    end
end

function shared.update(seconds)
    local due = deferred
    seconds, deferred = host.toFloat(seconds * timeScale), {}
    for _, update in ipairs(updates) do
        if not update.isRemoved and not update.node.isPaused then
            update.handler(seconds)
        end
    end
    for _, timer in ipairs(timers) do
        if not timer.isRemoved and not timer.isPaused then
            advance(timer, seconds)
        end
    end
    for _, call in ipairs(due) do
        call.callback(call[1])
    end
end

local Dispatcher = cc.EventDispatcher
local listeners = {}
shared.dispatcher = instantiate(Dispatcher)

local function hears(listener)
    return listener.isEnabled and not listener.isRemoved and not (listener.node and listener.node.isPaused)
end

--- A listener's handlers are kept by the name of a custom event, or the number of a key's. `key` goes first.
local function dispatch(kind, event, key)
    for _, listener in ipairs(listeners) do
        local handler = hears(listener) and listener.handlers[kind]
        if handler then
            event = event or instantiate(cc.EventCustom, { name = kind })
            if key then
                handler(key, event)
            else
                handler(event)
            end
            if eventState(event).isStopped then
                return
            end
        end
    end
end
shared.dispatch = dispatch

local keysBefore = {}

function shared.dispatchKeys()
    local before, now = keysBefore, host.keysDown()
    keysBefore = now
    for _, key in ipairs(now) do
        now[-key] = true
    end
    for _, key in ipairs(before) do
        if not now[-key] then
            dispatch(RELEASED, instantiate(cc.Event, {}), key)
        end
    end
    for _, key in ipairs(now) do
        if not before[-key] then
            dispatch(PRESSED, instantiate(cc.Event, {}), key)
        end
    end
end

function cc.EventListenerCustom:create(name, handler)
    local handlers = { [check(2, name, "string")] = check(3, handler, "function") }
    return instantiate(cc.EventListenerCustom, { isEnabled = true, name = name, handlers = handlers })
end

function cc.EventListenerKeyboard:create()
    return instantiate(cc.EventListenerKeyboard, { isEnabled = true, handlers = {} })
end

function cc.EventListenerKeyboard:registerScriptHandler(handler, kind)
    listenerState(self).handlers[check(3, kind, "number")] = check(2, handler, "function")
    return self
end

function cc.EventListener:setEnabled(isEnabled)
    listenerState(self).isEnabled = isEnabled and true or false
    return self
end

function cc.EventListener:isEnabled()
    return listenerState(self).isEnabled
end

function cc.EventCustom:new(name)
    return instantiate(cc.EventCustom, { name = check(2, name, "string") })
end

function cc.EventCustom:getEventName()
    return eventState(self).name
end

function cc.Event:stopPropagation()
    eventState(self).isStopped = true
    return self
end

function cc.Event:isStopped()
    return eventState(self).isStopped == true
end

local function listen(listener, priority, node)
    local state = listenerState(listener, 2)
    state.priority, state.node, state.object = priority, node, listener
    listeners = including(excluding(listeners, "object", listener), state)
    return listener
end

function Dispatcher:addEventListenerWithFixedPriority(listener, priority)
    listen(listener, check(3, priority, "number"))
    return self
end

function Dispatcher:addEventListenerWithSceneGraphPriority(listener, node)
    listen(listener, 0, nodeState(node, 3))
    return self
end

function Dispatcher:addCustomEventListener(name, handler)
    return listen(cc.EventListenerCustom:create(name, handler), 1)
end

function Dispatcher:removeEventListener(listener)
    listeners = excluding(listeners, "object", listener)
    return self
end

function Dispatcher:removeCustomEventListeners(name)
    listeners = excluding(listeners, "name", check(2, name, "string"))
    return self
end

function shared.removeListenersOf(node)
    listeners = excluding(listeners, "node", node)
end

function Dispatcher:removeEventListenersForTarget(node)
    shared.removeListenersOf(nodeState(node, 2))
    return self
end

function Dispatcher:dispatchEvent(event)
    dispatch(eventState(event, 2).name, event)
    return self
end

function Dispatcher:dispatchCustomEvent(name)
    dispatch(check(2, name, "string"))
    return self
end
