-- The arrows, Shift, Z, X and C; and Escape.
setting.keys = { up = 38, down = 40, left = 37, right = 39, slow = 16, shoot = 90, spell = 88, special = 67 }
setting.keysys = { menu = 27 }

KeyState, KeyStatePre = {}, {}

function GetInput()
    KeyStatePre, KeyState = KeyState, {}
    for action, code in pairs(setting.keys) do
        KeyState[action] = GetKeyState(code)
    end
end

function KeyIsDown(action)
    return KeyState[action]
end

function KeyIsPressed(action)
    return KeyState[action] and not KeyStatePre[action]
end
