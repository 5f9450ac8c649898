-- The vocabulary of cases/*.lua.
for name, value in pairs(lstg) do
    _G[name] = value
end
checks = 0

local function check(holds, actual, expected)
    checks = checks + 1
    if not holds then
        error(("expected %s, got %s"):format(tostring(expected), tostring(actual)), 3)
    end
end

local function joined(...)
    local texts = {}
    for i = 1, select("#", ...) do
        texts[i] = tostring((select(i, ...)))
    end
    return table.concat(texts, " ")
end

function same(actual, expected)
    check(actual == expected, actual, expected)
end

function near(actual, expected)
    check(math.abs(actual - expected) < 1e-9, actual, expected)
end

function gives(expected, ...)
    check(joined(...) == expected, joined(...), expected)
end

function fails(expected, action, ...)
    local ok, message = pcall(action, ...)
    check(not ok and message:find(expected, 1, true), ok and "no error" or message, expected)
end

function set(object, fields)
    for key, value in pairs(fields) do
        object[key] = value
    end
    return object
end

local events = {}

function note(...)
    events[#events + 1] = joined(...)
end

--- Checks what was noted since the last check.
function noted(expected)
    local actual = table.concat(events, ", ")
    events = {}
    check(actual == expected, actual, expected)
end

function class(fields)
    local result = set({ is_class = true }, fields or {})
    for slot, name in ipairs({ "init", "del", "frame", "render", "colli", "kill" }) do
        result[slot] = result[name] or function() end
    end
    return result
end

--- An object with these properties and members, of a class with these callbacks.
function spawn(fields, callbacks)
    return set(New(class(callbacks)), fields or {})
end

function noteName(self, other)
    note(self.name .. (type(other) == "table" and other.name or ""))
end

function names(group)
    local text = ""
    for _, object in ObjList(group) do
        text = text .. object.name
    end
    return text
end

function legacyFrame()
    ObjFrame()
    BoundCheck()
    UpdateXY()
    AfterFrame()
end

function loadSprites()
    LoadTexture("atlas", "atlas.png")
    LoadImage("ball", "atlas", 0, 0, 16, 16, 4, 4)
    LoadImage("bar", "atlas", 16, 0, 32, 8, 16, 2, true)
end
