-- Makes LuaSTG-x's resource objects with the loaders that all flavours share.
local host = ...
local shared, resolve = host.shared, host.resolve

-- LuaSTG-x's Lua layer replaces many of these with its own.
local engine = {}
for name, value in pairs(lstg) do
    engine[name] = value
end

--- Scripts keep their own pools, so a name may come twice. In the engine's pool it then has a number.
local function create(find, load, name, ...)
    local key, count = shared.check(2, name, "string"), 1
    while find(key) do
        count = count + 1
        key = name .. " (" .. count .. ")"
    end
    load(key, ...)
    return host.adopt(find(key), name)
end

function lstg.ResTexture:create(name, path)
    return create(engine.FindResTexture, engine.LoadTexture, name, resolve(path, 3))
end

function lstg.ResTexture:createWithTexture(name, texture)
    return host.adopt(host.resourceOf(texture), name)
end

function lstg.ResSprite:create(name, ...)
    return create(engine.FindResSprite, engine.LoadImage, name, ...)
end

function lstg.ResSprite:clone(name)
    return name == self:getName() and self or create(engine.FindResSprite, engine.CopyImage, name, self)
end

function lstg.ResAnimation:create(name, ...)
    return create(engine.FindResAnimation, engine.LoadAnimation, name, ...)
end

function lstg.ResParticle:create(name, path, ...)
    return create(engine.FindResParticle, engine.LoadPS, name, resolve(path, 3), ...)
end

function lstg.ResFont:createHGE(name, path)
    return create(engine.FindResFont, engine.LoadFont, name, resolve(path, 3))
end

function lstg.ResFont:createTTF(name, path, size)
    return create(engine.FindResFont, engine.LoadTTF, name, resolve(path, 3), size)
end

function lstg.ResSound:create(name, path)
    return create(engine.FindResSound, engine.LoadSound, name, resolve(path, 3))
end

function lstg.ResMusic:create(name, path, loopStart, loopEnd)
    return create(engine.FindResMusic, engine.LoadMusic, name, resolve(path, 3), loopEnd, loopEnd - loopStart)
end

function lstg.ResFX:create(name, vertex, fragment)
    return create(engine.FindResFX, engine.LoadFX, name, resolve(fragment, 4), resolve(vertex, 3))
end

function lstg.ResFX:createWithString(name, vertex, fragment)
    return create(engine.FindResFX, engine.LoadFX, name, fragment, vertex, true)
end

for kind in ("Float Vec2 Vec3 Vec4 Mat4 Color Texture"):gmatch("%S+") do
    local set = lstg.RenderMode["set" .. kind]
    lstg.ResFX["set" .. kind] = function(self, uniform, value)
        set(self:getRenderMode(), uniform, value)
        return self
    end
end

local Target, pushed = lstg.ResRenderTarget, {}

function Target:create(name)
    return create(engine.FindResTexture, engine.CreateRenderTarget, name)
end

function Target:push()
    if pushed[self] then
        return false
    end
    engine.PushRenderTarget(self)
    pushed[self] = true
    return true
end

function Target:pop()
    if not pushed[self] then
        return false
    end
    engine.PopRenderTarget()
    pushed[self] = nil
    return true
end

function Target:render(shader, mode)
    if pushed[self] then
        return false
    end
    engine.PostEffect(self, shader, mode)
    return true
end

function lstg.CalcTextSize(font, text)
    local size = (engine.FindResFont(font) or builtin.fail("can't find font '" .. tostring(font) .. "'")):calcSize(text)
    return size.x / 2, size.y / 2
end

local cache, cached = shared.instantiate(cc.TextureCache), {}
local createTexture = lstg.ResTexture.create

function cc.Director:getTextureCache()
    return cache
end

function cc.TextureCache:addImage(path)
    local fullPath = resolve(path, 2)
    cached[fullPath] = cached[fullPath] or createTexture(nil, path, path):retain():getTexture()
    return cached[fullPath]
end

function cc.TextureCache:addImageAsync(path, callback)
    shared.defer(shared.check(3, callback, "function"), cc.TextureCache.addImage(self, path))
    return self
end
