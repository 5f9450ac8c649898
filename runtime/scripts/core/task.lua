--- Tasks are functions that can wait for frames to pass. Each belongs to an object, and ends with it.
task = {}

local create, resume, yield = coroutine.create, coroutine.resume, coroutine.yield
local running, status = coroutine.running, coroutine.status
local floor, rawget = math.floor, rawget

-- An owner's `task` field lists `{ owner, thread, sleep, done }`, oldest first. This one is running.
local current

local function check_owner(owner)
    if type(owner) ~= "table" then
        builtin.badArgument(1, "object expected, got " .. type(owner))
    end
end

--- Gives an object a task, which starts at the next `task.Do(owner)`.
--- `stage`, `player`, bullets and enemies call that every frame; your own `frame` has to as well.
---@param owner table
---@param body fun()
---@return thread
function task.New(owner, body)
    check_owner(owner)
    if type(body) ~= "function" then
        builtin.badArgument(2, "function expected, got " .. type(body))
    end
    local tasks = rawget(owner, "task")
    if not tasks then
        tasks = {}
        rawset(owner, "task", tasks)
    end
    local thread = create(body)
    tasks[#tasks + 1] = { owner = owner, thread = thread, sleep = 0, done = false }
    return thread
end

local function drop_finished(tasks)
    local kept = 0
    for i = 1, #tasks do
        local entry = tasks[i]
        tasks[i] = nil
        if not entry.done then
            kept = kept + 1
            tasks[kept] = entry
        end
    end
end

local function advance(tasks)
    local outer, any_done = current, false
    local i, entry = 1, tasks[1]
    tasks.busy = true
    while entry do
        if entry.done then
            any_done = true
        elseif entry.sleep > 0 then
            entry.sleep = entry.sleep - 1
        else
            current = entry
            local ok, failure = resume(entry.thread)
            current = outer
            if status(entry.thread) == "dead" then
                entry.done, any_done = true, true
            end
            if not ok then
                tasks.busy = false
                error(failure, 0)
            end
        end
        i = i + 1
        entry = tasks[i]
    end
    tasks.busy = false
    if any_done then
        drop_finished(tasks)
    end
end

--- Runs each of an object's tasks up to its next wait: oldest first, and then any that were added meanwhile.
---@param owner table
function task.Do(owner)
    local tasks = rawget(owner, "task")
    if tasks and not tasks.busy then
        advance(tasks)
    end
end

--- Ends an object's tasks. One that is running carries on up to its next wait.
---@param owner table
---@param keep_current? boolean whether to spare the task that calls this
function task.Clear(owner, keep_current)
    check_owner(owner)
    for _, entry in ipairs(rawget(owner, "task") or {}) do
        if not (keep_current and entry == current) then
            entry.done = true
        end
    end
end

local function outside_task()
    builtin.fail("this only works inside a task: use it in main(), or in a function given to task.New")
end

local function wait(frames, least)
    if type(frames) ~= "number" then
        builtin.badArgument(1, "number expected, got " .. type(frames))
    end
    local thread = running() or outside_task()
    frames = frames >= least and floor(frames) or least
    if frames > 0 and current and current.thread == thread then
        -- Counting down is much cheaper than resuming every frame.
        current.sleep = frames - 1
        yield()
    else
        for _ = 1, frames do
            yield()
        end
    end
end

--- Waits for a whole number of frames, and at least one.
---@param frames? number 1 by default
function task.Wait(frames)
    wait(frames or 1, 1)
end

--- Waits as `task.Wait` does, but not at all for less than one frame.
---@param frames? number 1 by default
function task._Wait(frames)
    wait(frames or 1, 0)
end

--- The object that the running task belongs to, or its `taskself` if it has one.
---@return lstg.GameObject
function task.GetSelf()
    local owner = (current or outside_task()).owner
    return rawget(owner, "taskself") or owner
end

--- Waits until the `timer` of the task's object has reached a value.
---@param timer number
function task.Until(timer)
    local self = task.GetSelf()
    while self.timer < floor(timer) do
        yield()
    end
end
