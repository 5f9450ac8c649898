GROUP_GHOST, GROUP_ENEMY_BULLET, GROUP_ENEMY, GROUP_PLAYER_BULLET, GROUP_PLAYER = 0, 1, 2, 3, 4
LAYER_ENEMY, LAYER_PLAYER, LAYER_ENEMY_BULLET, LAYER_TOP = -600, -400, -200, 0

local CALLBACKS = { "init", "del", "frame", "render", "colli", "kill" }
local classes = {}

local function nothing() end

object = { init = nothing, del = nothing, frame = nothing, render = DefaultRenderFunc, colli = nothing, kill = nothing }

function Class(base)
    local class = { is_class = true, base = base }
    for _, callback in ipairs(CALLBACKS) do
        class[callback] = base[callback]
    end
    classes[#classes + 1] = class
    return class
end

--- Puts each callback where the engine looks for it. `New` cannot use a class before this.
function InitAllClass()
    for _, class in ipairs(classes) do
        for slot, callback in ipairs(CALLBACKS) do
            class[slot] = class[callback]
        end
    end
end
