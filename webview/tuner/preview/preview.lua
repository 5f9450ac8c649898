-- The sketch behind the tuner's preview. It stays booted, and starts the pattern again for each edit.

local columns = require("lstg.columns")
local effects = require("lstg.core.effects")
local fast_forward = require("fast_forward")

-- Each repeat that is still to come in a frame is a task, so a huge count would use up the memory.
local MAX_TASKS_A_FRAME = 40000
-- The last frames are always played, as a new bullet has a mist for so long.
local PLAYED_FRAMES = 12

local whole_frame, new_task = FrameFunc, task.New
local new_scene, frames_due, tasks_begun = nil, 0, 0

-- Every edit replays from the start, so a bullet goes without a `frame` callback until it has a task.
local steered = Class(bullet)
bullet.frame = object.frame

local function count_task()
    tasks_begun = tasks_begun + 1
    if tasks_begun > MAX_TASKS_A_FRAME then
        error(("the pattern repeats more than %d times in one frame"):format(MAX_TASKS_A_FRAME), 0)
    end
end

function task.New(owner, body)
    if owner.class == bullet then
        owner.class = steered
    end
    count_task()
    return new_task(owner, body)
end

local function start(text, master_x, master_y, player_x, player_y)
    ResetPool()
    tasks_begun = 0
    ran:Seed(0)
    New(player_class)
    player.x, player.y, player.colli = player_x, player_y, false
    local master = New(enemy, "moth", master_x, master_y)
    master.bound, master.colli = false, false
    columns.decode(text, fast_forward.start(frames_due - PLAYED_FRAMES, count_task)):spark(master)
end

--- Makes the next step run some frames: from the start of a scene, if it is given one.
function plan(frames, ...)
    frames_due, new_scene = frames, ... and { ... }
end

-- Nothing collides here, and nothing reads `dx` or `dy`.
local function quick_frame()
    effects.update()
    ObjFrame()
    BoundCheck()
    AfterFrame()
end

function FrameFunc()
    if new_scene then
        start(unpack(new_scene))
    end
    for frame = 1, frames_due do
        tasks_begun = 0
        local run = frame == frames_due and whole_frame or quick_frame
        run()
        fast_forward.advance()
    end
    bullet_count = 0
    for _ in ObjList(GROUP_ENEMY_BULLET) do
        bullet_count = bullet_count + 1
    end
end
