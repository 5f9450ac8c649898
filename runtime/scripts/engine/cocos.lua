-- The helpers of Cocos2d-x's Lua layer that game objects need, for the mods and sketches that run without it.

function cc.p(x, y)
    return { x = x, y = y }
end

function cc.vec3(x, y, z)
    return { x = x, y = y, z = z }
end

function cc.vec4(x, y, z, w)
    return { x = x, y = y, z = z, w = w }
end

function cc.rect(x, y, width, height)
    return { x = x, y = y, width = width, height = height }
end

function cc.c3b(r, g, b)
    return { r = r, g = g, b = b }
end

function cc.c4b(r, g, b, a)
    return { r = r, g = g, b = b, a = a }
end

cc.quaternion = cc.vec4
cc.LightFlag = {}
for bit = 0, 15 do
    cc.LightFlag["LIGHT" .. bit] = 2 ^ bit
end
