-- Takes the preview to a late frame without its bullets. They never act on the pattern, so each is only noted
-- down. Those that would still be on the field are created at the end, where their paths have led.

local columns = require("lstg.columns")
local fields = require("lstg.columns.fields")

local ceil, floor, min, max, cos, sin = math.ceil, math.floor, math.min, math.max, lstg.cos, lstg.sin
local number, world = fields.number, lstg.world
local LEFT, RIGHT, BOTTOM, TOP = world.boundl, world.boundr, world.boundb, world.boundt

local fast_forward = {}

local bullets = columns.bullet()
local spark, spawn = bullets.spark, bullets.spawn

--- For each frame that is passed over, the outputs that were due in it.
local due = {}
local now = 1

-- The steps of `columns.bullet`, without its calls. Gives nothing for a bullet that leaves the bounds.
local function position_after(frames, self, age)
    local angle, speed, turn = number(self, "a"), number(self, "v"), number(self, "turn")
    local push_x, push_y = number(self, "vx"), number(self, "vy")
    local final_speed = self.final_v and number(self, "final_v") or speed
    local ramp = self.final_v and max(0, number(self, "ramp")) or 0
    local turn_frames = turn ~= 0 and (self.turn_frames and number(self, "turn_frames") or math.huge) or 0
    local settled = max(ramp, turn_frames)

    -- The distance is that at the final speed, less a lag that stops growing at the end of the ramp.
    local lag, ramp_left = ramp > 0 and (final_speed - speed) / ramp / 2 or 0, max(0, ramp - age)
    local head_start = final_speed * age - lag * (ramp * ramp - ramp_left * ramp_left)
    local along_x, along_y = cos(angle), sin(angle)
    local x = number(self, "x") + head_start * along_x + push_x * age
    local y = number(self, "y") + head_start * along_y + push_y * age
    local turn_x, turn_y, last_x, last_y = 1, 0, along_x, along_y
    if turn ~= 0 then
        local first, last = angle + turn * min(age, turn_frames), angle + turn * min(age + frames, turn_frames)
        turn_x, turn_y, along_x, along_y, last_x, last_y = cos(turn), sin(turn), cos(first), sin(first), cos(last), sin(last)
    end

    local is_steered, vx, vy = true, 0, 0
    for _ = 1, frames do
        if is_steered then
            local next_left = ramp_left > 1 and ramp_left - 1 or 0
            local step = final_speed - lag * (ramp_left * ramp_left - next_left * next_left)
            vx, vy = step * along_x + push_x, step * along_y + push_y
            is_steered, age, ramp_left = age < settled, age + 1, next_left
            if age < turn_frames then
                along_x, along_y = along_x * turn_x - along_y * turn_y, along_x * turn_y + along_y * turn_x
            else
                along_x, along_y = last_x, last_y
            end
        end
        x, y = x + vx, y + vy
        if x < LEFT or x > RIGHT or y < BOTTOM or y > TOP then
            return
        end
    end
    return x, y
end

local create, newest = columns.factory.bullet, nil

function columns.factory.bullet(self)
    newest = create(self)
    return newest
end

local function create_survivors()
    for frame, outputs in ipairs(due) do
        local frames = now - frame
        for _, self in ipairs(outputs) do
            local x, y = position_after(frames, self, self.s_t)
            if x then
                spawn(self, self.s_t + frames)
                newest.x, newest.y, newest.rot = x, y, newest.rot + newest.omiga * frames
            end
        end
    end
    due = {}
end

--- Gives the output for a pattern that is about to start, whose first frames are to be passed over.
--- `on_noted` hears of each bullet in them.
function fast_forward.start(frames, on_noted)
    now, due = 1, {}
    for frame = 1, frames do
        due[frame] = {}
    end
    local output = columns.bullet()
    function output:spark()
        local clock = number(self, "s_t")
        local whole = floor(clock + 0.5)
        clock = math.abs(clock - whole) < 1e-9 and whole or clock
        local delay = clock < 0 and ceil(-clock) or 0
        local outputs = due[now + delay]
        -- Its own sprite may be an animation, which would start afresh.
        if not outputs or self.s_image or fields.count(self) == 0 then
            return spark(self)
        end
        self.s_t, outputs[#outputs + 1] = clock + delay, self
        on_noted()
    end
    return output
end

--- Call it after each frame.
function fast_forward.advance()
    now = now + 1
    if now == #due + 1 then
        create_survivors()
    end
end

return fast_forward
