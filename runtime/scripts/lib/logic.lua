--- Logic bricks: behaviour wired from sensors, through controllers, to actuators.
local logic = {}

local Bricks = require("lstg.logic.bricks")
local mail = require("lstg.logic.mail")

logic.sensor = require("lstg.logic.sensor")
logic.controller = require("lstg.logic.controller")
logic.actuator = require("lstg.logic.actuator")
logic.send = mail.send

-- Each object's bricks, in the order in which the objects got them.
local holders = {}

--- An object's bricks, which start empty. They are kept in its member `bricks`, and go when it does.
---@param object lstg.GameObject
---@return Bricks
function logic.bricks(object)
    if not lstg.IsValid(object) then
        error("bad argument #1 to 'bricks' (game object expected)", 2)
    end
    local bricks = rawget(object, "bricks")
    if bricks == nil then
        bricks = Bricks.new(object)
        rawset(object, "bricks", bricks)
        holders[#holders + 1] = bricks
    elseif getmetatable(bricks) ~= Bricks then
        error("the object has a member of its own called 'bricks'", 2)
    end
    return bricks
end

local function drop_freed()
    local kept = {}
    for _, bricks in ipairs(holders) do
        if lstg.IsValid(bricks.object) then
            kept[#kept + 1] = bricks
        else
            bricks:clear()
        end
    end
    holders = kept
end

--- Runs all sensors, then all controllers, then all actuators. A sketch does this by itself; a project
--- calls it once a frame, after its collision checks.
function logic.update()
    drop_freed()
    mail.deliver()
    local count = #holders
    for _, phase in ipairs({ "sensors", "controllers", "actuators" }) do
        for i = 1, count do
            holders[i]:run(phase)
        end
    end
end

return logic
