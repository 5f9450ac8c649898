-- The game's keys, by what they do.

local Keyboard = lstg.Input.Keyboard

---@alias KeyAction "left"|"right"|"up"|"down"|"slow"|"shoot"|"spell"|"special"

local CODES = {
    left = Keyboard.Left,
    right = Keyboard.Right,
    up = Keyboard.Up,
    down = Keyboard.Down,
    slow = Keyboard.Shift,
    shoot = Keyboard.Z,
    spell = Keyboard.X,
    special = Keyboard.C,
}

local keys = {}

local down, was_down = {}, {}

function keys.update()
    down, was_down = was_down, down
    for action, code in pairs(CODES) do
        down[action] = lstg.GetKeyState(code)
    end
end

--- Whether a key is held: an arrow, `slow` (Shift), `shoot` (Z), `spell` (X) or `special` (C).
---@param action KeyAction
---@return boolean
function KeyIsDown(action)
    if not CODES[action] then
        builtin.badArgument(1, "left, right, up, down, slow, shoot, spell or special expected")
    end
    return down[action] == true
end

--- Whether a key went down in this frame.
---@param action KeyAction
---@return boolean
function KeyIsPressed(action)
    return KeyIsDown(action) and not was_down[action]
end

return keys
