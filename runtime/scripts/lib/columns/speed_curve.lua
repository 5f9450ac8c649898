--- A speed that changes over time, in straight lines from one point to the next.
---@class SpeedCurve
---@field duration number the frames after which the speed is steady
local SpeedCurve = {}
SpeedCurve.__index = SpeedCurve

--- How far it has gone after some frames, which may be a fraction.
---@param time number
---@return number
function SpeedCurve:distance(time)
    local distance, speed = 0, self[1]
    for i = 2, #self, 2 do
        local frames, target = self[i], self[i + 1]
        if time < frames then
            return distance + time * (speed + (target - speed) * time / frames / 2)
        end
        distance, speed, time = distance + frames * (speed + target) / 2, target, time - frames
    end
    return distance + speed * time
end

--- Makes a curve for a bullet's `speeds`. `speed_curve(4, 30, 0, 60, 2)` starts at 4, slows to a stop over
--- 30 frames, and then reaches 2 over 60 more.
---@param speed number
---@param ... number pairs of a number of frames and the speed after them
---@return SpeedCurve
local function speed_curve(speed, ...)
    local curve, count = { speed, ... }, select("#", ...) + 1
    curve.duration = 0
    for i = 1, count + (count + 1) % 2 do
        if type(curve[i]) ~= "number" or (i % 2 == 0 and curve[i] < 0) then
            error(("argument %d of a speed curve must be %s"):format(i, i % 2 == 0 and "frames" or "a speed"), 2)
        end
        curve.duration = curve.duration + (i % 2 == 0 and curve[i] or 0)
    end
    return setmetatable(curve, SpeedCurve)
end

return speed_curve
