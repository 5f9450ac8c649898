-- LuaSTG-x's forms of the functions that load, find and use resources, made of the shared ones.
local host = ...
local lstg, type = lstg, type
local nameOf, isLoaded = host.nameOf, lstg.CheckRes

--- Replaces a function with one that gets the old one as its first argument.
local function adapt(name, replacement)
    local shared = lstg[name]
    lstg[name] = function(...)
        return replacement(shared, ...)
    end
end

local function need(find, kind, name)
    return find(name) or builtin.fail(("can't find %s '%s'"):format(kind, tostring(name)))
end

-- A resource object can stand wherever its name can.
for name in ([[
    Render RenderRect Render4V RenderText RenderTTF GetTextureSize SetImageCenter SetAnimationCenter
    PlaySound StopSound PauseSound ResumeSound GetSoundState PushRenderTarget
    PlayMusic StopMusic PauseMusic ResumeMusic GetMusicState SetBGMVolume
]]):gmatch("%S+") do
    local shared = lstg[name]
    lstg[name] = function(resource, ...)
        return shared(type(resource) == "userdata" and nameOf(resource) or resource, ...)
    end
end

for _, kind in ipairs({ "Texture", "Sprite", "Animation", "Particle", "Font", "FX", "Sound", "Music", "RenderTarget" }) do
    adapt("FindRes" .. kind, function(find, name)
        return type(name) == "userdata" and name or name and find(name)
    end)
end

adapt("LoadTTF", function(load, name, path, size, height)
    load(name, path, size, height or size)
end)

--- Makes a loader give its resource, and take any shape as the argument at `shapePosition`.
local function giveResource(name, find, shapePosition)
    adapt(name, function(load, resourceName, source, third, ...)
        local old = find(resourceName)
        load(resourceName, nameOf(source), nameOf(third), ...)
        local resource = find(resourceName)
        local shape = shapePosition and select(shapePosition - 3, ...)
        if shape and resource ~= old then
            host.setShape(resource, shape)
        end
        return resource
    end)
end

giveResource("LoadTexture", lstg.FindResTexture)
giveResource("LoadImage", lstg.FindResSprite, 9)
giveResource("CopyImage", lstg.FindResSprite)
giveResource("LoadAnimation", lstg.FindResAnimation, 12)
giveResource("LoadPS", lstg.FindResParticle, 6)
giveResource("LoadFont", lstg.FindResFont)
giveResource("LoadTTF", lstg.FindResFont)
giveResource("LoadSound", lstg.FindResSound)
giveResource("LoadMusic", lstg.FindResMusic)
giveResource("CreateRenderTarget", lstg.FindResRenderTarget)

-- LuaSTG-x's number for each type of resource, and for each of those the shared ones.
local TYPE_NUMBERS = { tex = 1, img = 2, ani = 3, bgm = 4, snd = 5, psi = 6, fnt = 7, ttf = 7, fx = 8, rt = 9 }
local SHARED_TYPES = { { 1 }, { 2 }, { 3 }, { 4 }, { 5 }, { 6 }, { 7, 8 }, { 9 }, { 1 } }
local RENDER_TARGET = TYPE_NUMBERS.rt

local function sharedTypes(kind)
    return ipairs(SHARED_TYPES[TYPE_NUMBERS[kind] or kind] or builtin.fail("invalid resource type " .. tostring(kind)))
end

--- Render targets are textures too here, so only one direction is told apart.
local function isOfType(kind, name)
    return (TYPE_NUMBERS[kind] or kind) ~= RENDER_TARGET or lstg.IsRenderTarget(name)
end

function lstg.IsRenderTarget(name)
    return lstg.FindResRenderTarget(name) ~= nil
end

adapt("CheckRes", function(check, kind, name)
    for _, shared in sharedTypes(kind) do
        local pool = check(shared, name)
        if pool and isOfType(kind, name) then
            return pool
        end
    end
    return nil
end)

adapt("EnumRes", function(list, kind)
    local pools = { {}, {} }
    for _, shared in sharedTypes(kind) do
        for i, names in ipairs({ list(shared) }) do
            for _, name in ipairs(names) do
                pools[i][#pools[i] + 1] = isOfType(kind, name) and name or nil
            end
        end
    end
    return pools[1], pools[2]
end)

adapt("RemoveResource", function(remove, pool, kind, name)
    if kind == nil then
        return remove(pool)
    end
    for _, shared in sharedTypes(kind) do
        if isLoaded(shared, name) then
            remove(pool, shared, name)
        end
    end
end)

for name, find in pairs({
    SetImageState = lstg.FindResSprite,
    SetAnimationState = lstg.FindResAnimation,
    SetFontState = lstg.FindResFont,
}) do
    adapt(name, function(setState, resource, mode, ...)
        local found = find(resource)
        mode = mode or found and host.modeOf(found)
        setState(nameOf(resource), "", ...)
        host.wear(found, mode)
    end)
end

adapt("SetImgState", function(setState, object, mode, ...)
    setState(object, "", ...)
    host.wearOnObject(object, mode)
end)

adapt("RenderTexture", function(render, texture, mode, ...)
    local builtIn = host.builtInName(mode)
    if builtIn then
        render(nameOf(texture), builtIn, ...)
    else
        host.drawTexture(need(lstg.FindResTexture, "texture", texture), mode, { ... })
    end
end)

local findFont = lstg.FindResFont

-- Each text function takes the other's kind of font too.
adapt("RenderText", function(render, name, text, x, y, scale, align)
    local font = findFont(name)
    if not font or host.isBitmapFont(font) then
        return render(name, text, x, y, scale, align)
    end
    host.drawText(font, text, x, y, scale or 1, align or 0)
end)

adapt("RenderTTF", function(render, name, text, left, right, bottom, top, align, color, scale)
    local font = findFont(name)
    if not font or not host.isBitmapFont(font) then
        return render(name, text, left, right, bottom, top, align, color, scale)
    end
    local x, y = left + (right - left) * (align % 4) / 2, top + (bottom - top) * (align % 16 - align % 4) / 8
    host.drawText(font:setColor(color), text, x, y, (scale or 1) / 2, align)
end)

adapt("SetSEVolume", function(setVolume, sound, volume)
    if volume then
        host.setVolume(need(lstg.FindResSound, "sound", sound), volume)
    else
        setVolume(sound)
    end
end)

adapt("PushRenderTarget", function(push, target)
    push(target)
    lstg.RenderClear(0)
end)

function lstg.SetShaderUniform(shader, uniforms)
    local mode = need(lstg.FindResFX, "shader", shader):getRenderMode()
    for name, value in pairs(uniforms) do
        if type(value) == "number" then
            mode:setFloat(name, value)
        elseif type(value) == "string" then
            mode:setTexture(name, need(lstg.FindResTexture, "texture", value))
        else
            mode:setColor(name, value)
        end
    end
end

function lstg.PostEffect(target, shader, mode, uniforms)
    lstg.SetShaderUniform(shader, uniforms or {})
    host.postEffect(need(lstg.FindResRenderTarget, "render target", target), lstg.FindResFX(shader), mode or "")
end
