-- The smaller classes that LuaSTG-x's own Lua layer uses as it starts.
local host = ...
local shared, type = host.shared, type
local check = shared.check

local Application = cc.Application
shared.singleton(Application)
for name, value in pairs({ getTargetPlatform = 0, getCurrentLanguage = 0, getCurrentLanguageCode = "en", getVersion = "" }) do
    Application[name] = function()
        return value
    end
end

local settings = {}
shared.singleton(cc.Configuration)

function cc.Configuration:setValue(key, value)
    settings[check(2, key, "string")] = value
    return self
end

function cc.Configuration:getValue(key, fallback)
    if settings[key] == nil then
        return fallback
    end
    return settings[key]
end

local watch = getmetatable(lstg.StopWatch()).__index
watch.get, watch.reset, watch.pause, watch.resume = watch.GetElapsed, watch.Reset, watch.Pause, watch.Resume

function imgui.createLayer()
    host.reportInert("imgui.createLayer")
    return shared.createNode(cc.Layer, true)
end

local imguiIo = { ConfigFlags = 0, BackendFlags = 0 }

function imgui.getIO()
    host.reportInert("imgui.getIO")
    return imguiIo
end

-- The layer gives this class the `__call` that makes its objects.
imgui.ImFontConfig = {}
setmetatable(imgui.ImFontConfig, imgui.ImFontConfig)

local Editor, editorState = imgui.ColorTextEdit, shared.stateFinder("imgui.ColorTextEdit")
Editor.PaletteIndex = host.enumeration

function Editor.create()
    return shared.createNode(Editor)
end

function Editor:setText(text)
    editorState(self).text = check(2, text, "string")
    return self
end

function Editor:getText()
    return editorState(self).text or ""
end

if not host.isInstallation then
    return
end

-- Since 2023 LuaSTG-x is built on Axmol, a fork of Cocos2d-x, and has both sets of names.
ax, axb, axui = cc, ccb, ccui

-- Scripts keep these functions before they call `FrameInit`, which gives them Cocos2d-x's codes and axes.
local getPosition = lstg.GetMousePosition
for name, cocos in pairs({
    GetKeyState = host.isKeyDown,
    GetLastKey = host.lastKey,
    GetMouseState = host.isButtonDown,
    GetMousePosition = function()
        return getPosition(true)
    end,
}) do
    local windows = lstg[name]
    lstg[name] = function(...)
        return (shared.hasCocosInput and cocos or windows)(...)
    end
end

-- The layer adds methods to colours through item 1 of their metatable, and a parser through item 4.
local createColor, colorMeta = lstg.Color, getmetatable(lstg.Color(0))
colorMeta[1] = colorMeta

function lstg.Color(first, ...)
    if type(first) == "number" then
        return createColor(first, ...)
    end
    local color = createColor(0)
    if first ~= nil and colorMeta[4] then
        colorMeta[4](color, first, ...)
    end
    return color
end
