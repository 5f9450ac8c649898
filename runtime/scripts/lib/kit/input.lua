--- Binds functions to keys and mouse buttons.
local input = {}

local MOUSE_BUTTONS = { MouseLeft = 1, MouseRight = 2, MouseMiddle = 4 }

--- The id of each input, by name: the keys of `lstg.Input.Keyboard`, `MouseLeft`, `MouseRight` and `MouseMiddle`.
---@type table<string, integer>
input.id = {}

--- The function that is bound to each id. Change it with `bind` and `unbind`.
---@type table<integer, fun(is_down: boolean)>
input.bindings = {}

local readers, was_down = {}, {}

for name, code in pairs(lstg.Input.Keyboard) do
    if type(code) == "number" and code > 0 then
        input.id[name], readers[code] = code, lstg.GetKeyState
    end
end
for name, code in pairs(MOUSE_BUTTONS) do
    input.id[name], readers[code] = code, lstg.Input.Mouse.GetKeyState
end

local function to_id(key)
    local id = input.id[key] or key
    if not readers[id] then
        error(("unknown input '%s' (see input.id)"):format(tostring(key)), 3)
    end
    return id
end

--- Calls a function with true when an input goes down, and with false when it comes up.
--- It replaces whatever was bound to that input.
---@param key string|integer a name in `input.id`, or an id
---@param handler fun(is_down: boolean)
function input.bind(key, handler)
    local id = to_id(key)
    if type(handler) ~= "function" then
        error("bad argument #2 to 'bind' (function expected, got " .. type(handler) .. ")", 2)
    end
    input.bindings[id] = handler
end

--- Takes away an input's binding, if it has one.
---@param key string|integer
function input.unbind(key)
    local id = to_id(key)
    input.bindings[id], was_down[id] = nil, nil
end

function input.update()
    -- In order of id, so that every run calls them in the same order.
    for id = 1, 255 do
        local handler = input.bindings[id]
        if handler and readers[id](id) ~= (was_down[id] or false) then
            was_down[id] = not was_down[id]
            handler(was_down[id])
        end
    end
end

return input
