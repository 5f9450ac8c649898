-- A mod's settings, its keys, and the data that it keeps between runs.

local events = require("lstg.x.events")

--- Key codes by name.
KEY = {
    NULL = 0, BACKSPACE = 8, TAB = 9, ENTER = 13, SHIFT = 16, CTRL = 17, ALT = 18, PAUSE = 19, CAPSLOCK = 20,
    ESCAPE = 27, SPACE = 32, PGUP = 33, PGDN = 34, END = 35, HOME = 36,
    LEFT = 37, UP = 38, RIGHT = 39, DOWN = 40, INSERT = 45, DELETE = 46,
}
for character in ("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"):gmatch(".") do
    KEY[character] = character:byte()
end
for i = 0, 9 do
    KEY["NUMPAD" .. i] = 96 + i
end
for i = 1, 12 do
    KEY["F" .. i] = 111 + i
end
package.loaded.keycode = KEY

--- What the launcher would have set.
setting = {
    mod = "mod",
    username = "User",
    timezone = 8,
    resx = 1280,
    resy = 960,
    windowed = true,
    vsync = true,
    sevolume = 100,
    bgmvolume = 100,
    posteffect = true,
    keys = {
        up = KEY.UP, down = KEY.DOWN, left = KEY.LEFT, right = KEY.RIGHT,
        slow = KEY.SHIFT, shoot = KEY.Z, spell = KEY.X, special = KEY.SPACE,
    },
    keysys = { repfast = KEY.CTRL, repslow = KEY.ALT, menu = KEY.ESCAPE, snapshot = KEY.HOME },
}

--- Whether each of `setting.keys` and `setting.keysys` is held, in this frame and in the last.
KeyState, KeyStatePre = {}, {}

local function read_keys()
    for _, keys in ipairs({ setting.keys, setting.keysys }) do
        for action, code in pairs(keys) do
            KeyStatePre[action], KeyState[action] = KeyState[action], lstg.GetKeyState(code)
        end
    end
end

--- Brings `KeyState` up to date.
function GetInput()
    events.delegate("onGetInput", read_keys)
end

--- Whether the key of an action, such as `"shoot"`, is held.
function KeyIsDown(action)
    return KeyState[action]
end

--- Whether the key of an action went down in this frame.
function KeyIsPressed(action)
    return KeyState[action] and not KeyStatePre[action]
end

--- Whether the key of an action came up in this frame.
function KeyIsReleased(action)
    return KeyStatePre[action] and not KeyState[action]
end

KeyPress, KeyTrigger = KeyIsDown, KeyIsPressed

local function score_folder()
    return "score/" .. setting.mod
end

local function score_path()
    return ("%s/%s.dat"):format(score_folder(), setting.username)
end

--- Writes `scoredata` to the saves. That also happens at each change of stage.
function SaveScoreData()
    lstg.FileManager.CreateDirectory(score_folder())
    local text = Serialize(scoredata)
    local file = assert(io.open(score_path(), "wb"))
    file:write(text)
    file:close()
end

--- Sets what `scoredata` is if none has been saved.
function DefineDefaultScoreData(data)
    scoredata = data
end

local settings = {}

function settings.load_scores()
    local file = io.open(score_path(), "rb")
    --- What the mod keeps between runs.
    scoredata = file and DeSerialize(file:read("*a")) or scoredata or {}
    if file then
        file:close()
    end
end

return settings
