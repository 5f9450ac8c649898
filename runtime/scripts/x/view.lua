-- A mod's screen of 640 by 480 units, the field on it, and its three views.

local lstg = lstg

for name, value in pairs({ scrl = 128, scrr = 512, scrb = 16, scrt = 464, pl = -192, pr = 192, pb = -224, pt = 224 }) do
    lstg.world[name] = value
end

--- The screen's size in units, and the pixels of one unit.
screen = { width = 640, height = 480, scale = 2, dx = 0, dy = 0 }
lstg.scale_3d = 0.007 * screen.scale

--- Puts the 3D camera back.
function Reset3D()
    lstg.view3d = {
        eye = { 0, 0, -1 },
        at = { 0, 0, 0 },
        up = { 0, 1, 0 },
        fovy = math.pi / 2,
        z = { 1, 2 },
        fog = { 0, 0, lstg.Color(0) },
    }
end

Reset3D()

--- Sets one thing about the 3D camera.
---@param key "eye"|"at"|"up"|"fovy"|"z"|"fog"
function Set3D(key, a, b, c)
    a, b = tonumber(a or 0), tonumber(b or 0)
    lstg.view3d[key] = key == "fovy" and a or { a, b, key == "fog" and (c or lstg.Color(0xFF000000)) or tonumber(c or 0) }
end

local function set_viewport(left, right, bottom, top)
    lstg.SetViewport(left * screen.scale, right * screen.scale, bottom * screen.scale, top * screen.scale)
    lstg.SetFog()
    lstg.SetImageScale(1)
end

local VIEWS = {}

function VIEWS.ui()
    set_viewport(0, screen.width, 0, screen.height)
    lstg.SetOrtho(0, screen.width, 0, screen.height)
end

function VIEWS.world(world)
    set_viewport(world.scrl, world.scrr, world.scrb, world.scrt)
    lstg.SetOrtho(world.l, world.r, world.b, world.t)
end

VIEWS["3d"] = function(world, camera)
    local eye, at, up = camera.eye, camera.at, camera.up
    set_viewport(world.scrl, world.scrr, world.scrb, world.scrt)
    lstg.SetPerspective(
        eye[1], eye[2], eye[3], at[1], at[2], at[3], up[1], up[2], up[3],
        camera.fovy, (world.r - world.l) / (world.t - world.b), camera.z[1], camera.z[2]
    )
    lstg.SetFog(camera.fog[1], camera.fog[2], camera.fog[3])
    local distance = math.sqrt((eye[1] - at[1]) ^ 2 + (eye[2] - at[2]) ^ 2 + (eye[3] - at[3]) ^ 2)
    lstg.SetImageScale(2 * distance * math.tan(camera.fovy / 2) / (world.scrr - world.scrl))
end

--- Draws from now on over the whole screen, on the field, or on the field through the 3D camera.
---@param mode "ui"|"world"|"3d"
function SetViewMode(mode)
    if not VIEWS[mode] then
        builtin.badArgument(1, "ui, world or 3d expected")
    end
    lstg.viewmode = mode
    VIEWS[mode](lstg.world, lstg.view3d)
end

lstg.forceSetViewMode = SetViewMode

--- From a point of the field to the screen's units. As in LuaSTG-x, the scale is the field's size over its viewport's.
function WorldToScreen(x, y)
    local world = lstg.world
    return world.scrl + (x - world.l) * (world.r - world.l) / (world.scrr - world.scrl),
        world.scrb + (y - world.b) * (world.t - world.b) / (world.scrt - world.scrb)
end

--- From a point of the field to pixels, which count from the top if `from_top`.
function WorldToGame(x, y, from_top)
    x, y = WorldToScreen(x, y)
    return x * screen.scale, (from_top and screen.height - y or y) * screen.scale
end

local FORMATS = { center = 1, right = 2, vcenter = 4, bottom = 8, wordbreak = 16, paragraph = 16, centerpoint = 5 }

local function format_of(...)
    local format = 0
    for _, word in ipairs({ ... }) do
        format = format + (FORMATS[word] or 0)
    end
    return format
end

--- Draws text in a bitmap font, aligned by words such as `"center"`, `"right"`, `"vcenter"` and `"bottom"`.
function RenderText(font, text, x, y, scale, ...)
    lstg.RenderText(font, text, x, y, scale, format_of(...))
end

--- Draws text in a box. A scale may come first among the words that align it.
function RenderTTF(font, text, left, right, bottom, top, color, ...)
    local scale = type((...)) == "number" and (...) or 1
    lstg.RenderTTF(font, text, left, right, bottom, top, format_of(...), color, scale)
end
