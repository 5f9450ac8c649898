-- Tasks that carry their object along a path. A path gives the point at a progress from 0 to 1.

--- Moves at a steady speed.
MOVE_NORMAL = 0
--- Starts from rest, and speeds up.
MOVE_ACCEL = 1
--- Starts fast, and comes to rest.
MOVE_DECEL = 2
--- Starts from rest, and comes to rest.
MOVE_ACC_DEC = 3

--- Hops towards the player on both axes.
MOVE_TOWARDS_PLAYER = 0
--- Hops sideways towards the player, and up or down at random.
MOVE_X_TOWARDS_PLAYER = 1
--- Hops up or down towards the player, and sideways at random.
MOVE_Y_TOWARDS_PLAYER = 2
--- Hops in a random direction.
MOVE_RANDOM = 3

local floor = math.floor

local function ease(mode, s)
    if mode == MOVE_ACCEL then
        return s * s
    elseif mode == MOVE_DECEL then
        return 2 * s - s * s
    elseif mode == MOVE_ACC_DEC then
        return s < 0.5 and 2 * s * s or -2 * s * s + 4 * s - 1
    end
    return s
end

-- Each curve takes one axis of its control points, and gives that axis of the path.

local function bezier(points, s)
    local blend = { unpack(points) }
    for last = #points - 1, 1, -1 do
        for i = 1, last do
            blend[i] = blend[i] * (1 - s) + blend[i + 1] * s
        end
    end
    return blend[1]
end

local function catmull_rom(points, s)
    local spans = #points - 1
    local i = math.min(floor(s * spans), spans - 1) + 1
    local t, from, to = s * spans - (i - 1), points[i], points[i + 1]
    local before, after = points[i - 1] or 2 * from - to, points[i + 2] or 2 * to - from
    return bezier({ from, from + (to - before) / 6, to - (after - from) / 6, to }, t)
end

local function quadratic_spline(points, s)
    local spans = #points - 2
    if spans == 0 then
        return bezier(points, s)
    end
    local i = math.min(floor(s * spans), spans - 1) + 1
    local from = i == 1 and points[1] or (points[i] + points[i + 1]) / 2
    local to = i == spans and points[i + 2] or (points[i + 1] + points[i + 2]) / 2
    return bezier({ from, points[i + 1], to }, s * spans - (i - 1))
end

local function control_points(x, y, ...)
    local count, coordinates = select("#", ...), { ... }
    local xs, ys = { x }, { y }
    for i = 1, math.max(count, 1), 2 do
        if type(coordinates[i]) ~= "number" or type(coordinates[i + 1]) ~= "number" then
            builtin.fail(("point %d of the move needs two numbers, x and y"):format(#xs))
        end
        xs[#xs + 1], ys[#ys + 1] = coordinates[i], coordinates[i + 1]
    end
    return xs, ys
end

local function step_count(frames)
    if type(frames) ~= "number" then
        builtin.fail("the move needs a number of frames, got " .. type(frames))
    end
    return math.max(1, floor(frames))
end

local function move_to(curve, frames, mode, ...)
    local self, steps = task.GetSelf(), step_count(frames)
    local xs, ys = control_points(self.x, self.y, ...)
    for step = 1, steps do
        local s = ease(mode, step / steps)
        self.x, self.y = curve(xs, s), curve(ys, s)
        coroutine.yield()
    end
end

local function move_by(curve, frames, mode, ...)
    local self, steps = task.GetSelf(), step_count(frames)
    local xs, ys = control_points(0, 0, ...)
    local last_x, last_y = 0, 0
    for step = 1, steps do
        local s = ease(mode, step / steps)
        local x, y = curve(xs, s), curve(ys, s)
        self.x, self.y = self.x + x - last_x, self.y + y - last_y
        last_x, last_y = x, y
        coroutine.yield()
    end
end

--- Moves the task's object straight to a point.
---@param x number
---@param y number
---@param frames number
---@param mode? integer `MOVE_NORMAL`, `MOVE_ACCEL`, `MOVE_DECEL` or `MOVE_ACC_DEC`
function task.MoveTo(x, y, frames, mode)
    move_to(bezier, frames, mode, x, y)
end

--- Moves the task's object by an offset, on top of whatever else moves it.
---@param dx number
---@param dy number
---@param frames number
---@param mode? integer as for `task.MoveTo`
function task.MoveToEx(dx, dy, frames, mode)
    move_by(bezier, frames, mode, dx, dy)
end

--- Moves the task's object along a Bézier curve, which bends towards the points and ends on the last.
---@param frames number
---@param mode integer as for `task.MoveTo`
---@param ... number x and y of each point
function task.BezierMoveTo(frames, mode, ...)
    move_to(bezier, frames, mode, ...)
end

--- `task.BezierMoveTo` with offsets, on top of whatever else moves the object.
---@param frames number
---@param mode integer as for `task.MoveTo`
---@param ... number x and y of each offset from the start
function task.BezierMoveToEx(frames, mode, ...)
    move_by(bezier, frames, mode, ...)
end

--- Moves the task's object smoothly through each of the points, on a Catmull-Rom spline.
---@param frames number
---@param mode integer as for `task.MoveTo`
---@param ... number x and y of each point
function task.CRMoveTo(frames, mode, ...)
    move_to(catmull_rom, frames, mode, ...)
end

--- `task.CRMoveTo` with offsets, on top of whatever else moves the object.
---@param frames number
---@param mode integer as for `task.MoveTo`
---@param ... number x and y of each offset from the start
function task.CRMoveToEx(frames, mode, ...)
    move_by(catmull_rom, frames, mode, ...)
end

--- Moves the task's object on a quadratic B-spline, which rounds off each point and ends on the last.
---@param frames number
---@param mode integer as for `task.MoveTo`
---@param ... number x and y of each point
function task.Basis2MoveTo(frames, mode, ...)
    move_to(quadratic_spline, frames, mode, ...)
end

--- `task.Basis2MoveTo` with offsets, on top of whatever else moves the object.
---@param frames number
---@param mode integer as for `task.MoveTo`
---@param ... number x and y of each offset from the start
function task.Basis2MoveToEX(frames, mode, ...)
    move_by(quadratic_spline, frames, mode, ...)
end

local function hop(from, direction, distance, low, high)
    local to = from + direction * distance
    return to < low and from + distance or to > high and from - distance or to
end

--- Moves the task's object by a random hop, which turns back at the edges of a box.
---@param frames number
---@param left number
---@param right number
---@param bottom number
---@param top number
---@param dx_min number
---@param dx_max number
---@param dy_min number
---@param dy_max number
---@param mode? integer as for `task.MoveTo`
---@param direction? integer `MOVE_TOWARDS_PLAYER` (the default), `MOVE_X_TOWARDS_PLAYER`, `MOVE_Y_TOWARDS_PLAYER` or `MOVE_RANDOM`
function task.MoveToPlayer(frames, left, right, bottom, top, dx_min, dx_max, dy_min, dy_max, mode, direction)
    local self = task.GetSelf()
    local sign_x, sign_y = ran:Sign(), ran:Sign()
    if direction ~= MOVE_RANDOM and direction ~= MOVE_Y_TOWARDS_PLAYER then
        sign_x = self.x > player.x and -1 or 1
    end
    if direction ~= MOVE_RANDOM and direction ~= MOVE_X_TOWARDS_PLAYER then
        sign_y = self.y > player.y and -1 or 1
    end
    local x = hop(self.x, sign_x, ran:Float(dx_min, dx_max), left, right)
    local y = hop(self.y, sign_y, ran:Float(dy_min, dy_max), bottom, top)
    task.MoveTo(x, y, frames, mode)
end
