-- Cocos2d-x's tree of nodes, with their life cycle. None of them draws anything.
local host = ...
local shared, ipairs, type = host.shared, ipairs, type
local check, stateOf = shared.check, shared.stateFinder("cc.Node")
local Node = cc.Node

--- The properties that are only kept, by the names in their methods.
local DEFAULTS = { Name = "", Tag = -1, LocalZOrder = 0, PositionX = 0, PositionY = 0, ScaleX = 1, ScaleY = 1, Rotation = 0, Opacity = 255 }

local function createNode(class, fillsView)
    local size, anchor = fillsView and shared.viewSize() or { width = 0, height = 0 }, fillsView and 0.5 or 0
    local state = { children = {}, isPaused = true, isVisible = true, size = size, anchor = { x = anchor, y = anchor } }
    state.color = { r = 255, g = 255, b = 255 }
    state.object = shared.instantiate(class, state)
    return state.object
end
shared.createNode = createNode

function Node.create()
    return createNode(Node)
end

function cc.Layer.create()
    return createNode(cc.Layer, true)
end

function cc.Scene.create()
    return createNode(cc.Scene, true)
end

local function notify(node, event)
    if node.handler then
        node.handler(event)
    end
end

--- Over the children that there are now, as a handler may add or remove some.
local function forChildren(node, action)
    for _, child in ipairs({ unpack(node.children) }) do
        if child.parent == node then
            action(child)
        end
    end
end

local function enter(node)
    node.hasEntered = false
    forChildren(node, enter)
    node.isPaused, node.isRunning = false, true
    notify(node, "enter")
end

local function finishEntering(node)
    node.hasEntered = true
    forChildren(node, finishEntering)
    notify(node, "enterTransitionFinish")
end

local function startExiting(node)
    forChildren(node, startExiting)
    notify(node, "exitTransitionStart")
end

local function exit(node)
    node.isPaused, node.isRunning = true, false
    forChildren(node, exit)
    notify(node, "exit")
end

local function cleanUp(node)
    notify(node, "cleanup")
    shared.unscheduleUpdate(node)
    shared.removeListenersOf(node)
    forChildren(node, cleanUp)
end

shared.lifeCycle = { enter = enter, finishEntering = finishEntering, startExiting = startExiting, exit = exit, cleanUp = cleanUp }

function Node:addChild(object, zOrder, tagOrName)
    local node, child = stateOf(self), stateOf(object, 2)
    if child.parent then
        builtin.badArgument(2, "the node has a parent already")
    end
    local ancestor = node
    while ancestor and ancestor ~= child do
        ancestor = ancestor.parent
    end
    if ancestor then
        builtin.badArgument(2, "a node cannot be inside itself")
    end
    child.parent, child.LocalZOrder = node, zOrder or child.LocalZOrder
    if tagOrName ~= nil then
        child[type(tagOrName) == "number" and "Tag" or "Name"] = tagOrName
    end
    node.children[#node.children + 1] = child
    if node.isRunning then
        enter(child)
        if node.hasEntered then
            finishEntering(child)
        end
    end
    return self
end

local function detach(node, child, cleansUp)
    if not node or not child or child.parent ~= node then
        return
    end
    if node.isRunning then
        startExiting(child)
        exit(child)
    end
    if cleansUp ~= false then
        cleanUp(child)
    end
    child.parent = nil
    for i, other in ipairs(node.children) do
        if other == child then
            table.remove(node.children, i)
            return
        end
    end
end

function Node:removeChild(child, cleansUp)
    detach(stateOf(self), stateOf(child, 2), cleansUp)
    return self
end

function Node:removeFromParent(cleansUp)
    local node = stateOf(self)
    detach(node.parent, node, cleansUp)
    return self
end

function Node:removeAllChildren(cleansUp)
    local node = stateOf(self)
    forChildren(node, function(child)
        detach(node, child, cleansUp)
    end)
    return self
end

for _, property in ipairs({ "Name", "Tag" }) do
    local function find(node, value)
        for _, child in ipairs(node.children) do
            if child[property] == value then
                return child
            end
        end
    end
    Node["getChildBy" .. property] = function(self, value)
        local child = find(stateOf(self), value)
        return child and child.object
    end
    Node["removeChildBy" .. property] = function(self, value, cleansUp)
        detach(stateOf(self), find(stateOf(self), value), cleansUp)
        return self
    end
end

function Node:getChildren()
    local objects = {}
    for i, child in ipairs(stateOf(self).children) do
        objects[i] = child.object
    end
    return objects
end

function Node:getChildrenCount()
    return #stateOf(self).children
end

function Node:getParent()
    local parent = stateOf(self).parent
    return parent and parent.object
end

function Node:getScene()
    local root = stateOf(self)
    while root.parent do
        root = root.parent
    end
    return root.object ~= self and tolua.iskindof(root.object, "cc.Scene") and root.object or nil
end

function Node:isRunning()
    return stateOf(self).isRunning == true
end

function Node:registerScriptHandler(handler)
    stateOf(self).handler = check(2, handler, "function")
    return self
end

function Node:unregisterScriptHandler()
    stateOf(self).handler = nil
    return self
end

function Node:scheduleUpdateWithPriorityLua(handler, priority)
    shared.scheduleUpdate(stateOf(self), check(2, handler, "function"), check(3, priority, "number"))
    return self
end

function Node:unscheduleUpdate()
    shared.unscheduleUpdate(stateOf(self))
    return self
end

function Node:pause()
    stateOf(self).isPaused = true
    return self
end

function Node:resume()
    stateOf(self).isPaused = false
    return self
end

function Node.getScheduler()
    return shared.scheduler
end

function Node.getEventDispatcher()
    return shared.dispatcher
end

for property, default in pairs(DEFAULTS) do
    Node["set" .. property] = function(self, value)
        stateOf(self)[property] = check(2, value, type(default))
        return self
    end
    Node["get" .. property] = function(self)
        return stateOf(self)[property] or default
    end
end

--- A property that is a table of numbers. It is copied, and two numbers may stand for it.
local function defineRecord(property, field, first, second, third)
    local function copy(record)
        local made = { [first] = record[first], [second] = record[second] }
        if third then
            made[third] = record[third]
        end
        return made
    end
    Node["set" .. property] = function(self, a, b)
        stateOf(self)[field] = copy(b and { [first] = a, [second] = b } or check(2, a, "table"))
        return self
    end
    Node["get" .. property] = function(self)
        return copy(stateOf(self)[field])
    end
end

defineRecord("AnchorPoint", "anchor", "x", "y")
defineRecord("ContentSize", "size", "width", "height")
defineRecord("Color", "color", "r", "g", "b")

function Node:setPosition(x, y)
    local node = stateOf(self)
    if y == nil then
        x, y = check(2, x, "table").x, x.y
    end
    node.PositionX, node.PositionY = x, y
    return self
end

function Node:getPosition()
    local node = stateOf(self)
    return node.PositionX or 0, node.PositionY or 0
end

function Node:setScale(x, y)
    local node = stateOf(self)
    node.ScaleX, node.ScaleY = check(2, x, "number"), y or x
    return self
end

Node.getScale = Node.getScaleX

function Node:setVisible(isVisible)
    stateOf(self).isVisible = isVisible and true or false
    return self
end

function Node:isVisible()
    return stateOf(self).isVisible
end
