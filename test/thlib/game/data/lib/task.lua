-- A task is a coroutine that its owner resumes once a frame.

task = {}
_infinite = 2 ^ 32
MOVE_NORMAL, MOVE_DECEL = 0, 2

local running

function task.New(owner, body)
    local thread = coroutine.create(body)
    owner.task = owner.task or {}
    table.insert(owner.task, thread)
    return thread
end

function task.Do(owner)
    for _, thread in ipairs(owner.task or {}) do
        if coroutine.status(thread) == "suspended" then
            running = owner
            local succeeded, message = coroutine.resume(thread)
            if not succeeded then
                error(message, 0)
            end
        end
    end
end

function task.Clear(owner)
    owner.task = nil
end

function task.Wait(frames)
    for _ = 1, frames or 1 do
        coroutine.yield()
    end
end

function task.MoveTo(x, y, frames, mode)
    local owner = running
    local fromX, fromY = owner.x, owner.y
    for frame = 1, frames do
        local left = (1 - frame / frames) ^ (mode == MOVE_DECEL and 2 or 1)
        owner.x, owner.y = x + (fromX - x) * left, y + (fromY - y) * left
        task.Wait()
    end
end
