-- A level is a script that returns vertices and faces. This one builds a paved road under red gates.

local kit = require("lstg.kit")
local gfx, vec = kit.gfx, kit.vec

local length = ...
local vertices, faces = {}, {}

-- Flagstones, with every other row set off by half a stone.
local function paving(size)
    local pixels = {}
    for y = 0, size - 1 do
        for x = 0, size - 1 do
            local row = int(y / 16)
            local across = (x + row % 2 * 16) % size
            local is_joint = y % 16 == 0 or across % 32 == 0
            local shade = is_joint and 70 or 165 + (row * 37 + int(across / 32) * 23) % 50 + ran:Int(-7, 7)
            pixels[#pixels + 1] = string.char(shade, shade, shade + 20)
        end
    end
    return gfx.texture({ width = size, height = size, data = table.concat(pixels) })
end

local stones = paving(64)
local slate = gfx.material({ color = { 0.8, 0.8, 0.9 } })
local moss = gfx.material({ color = { 0.12, 0.3, 0.26 } })
local lacquer = gfx.material({ color = { 1, 0.2, 0.12 }, specular = { 0.4, 0.3, 0.3 } })
local tar = gfx.material({ color = { 0.16, 0.14, 0.2 } })
local flame = gfx.material({ flags = gfx.MATERIAL_FULL, emission = { 1, 0.6, 0.15 }, diffuse = { 0, 0.3, 0.2 }, ambient = { 0, 0, 0 } })

-- A parallelogram from a corner, along two edges. It faces the way of their cross product.
local function sheet(corner, u, v, material, texture)
    local face = { texture = texture }
    for i, step in ipairs({ { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } }) do
        vertices[#vertices + 1] = corner + u * step[1] + v * step[2]
        local texcoords = { step[2] * v:len() / 1.5, step[1] * u:len() / 1.5 }
        face[i] = { index = #vertices, material = material, texcoords = texcoords }
    end
    faces[#faces + 1] = face
end

-- A box that stands on a point.
local function box(base, width, height, depth, material)
    local x, y, z = vec(width, 0, 0), vec(0, height, 0), vec(0, 0, depth)
    local low = base - x / 2 - z / 2
    for _, edges in ipairs({ { y, x }, { z, y }, { x, z } }) do
        sheet(low, edges[1], edges[2], material)
        sheet(low + x + y + z, -edges[2], -edges[1], material)
    end
end

sheet(vec(-20, -0.02, 0), vec(0, 0, length), vec(40, 0, 0), moss)
sheet(vec(-1.5, 0, 0), vec(0, 0, length), vec(3, 0, 0), slate, stones)

box(vec(0, 2.85, 1), 4.2, 0.2, 0.16, lacquer)
box(vec(0, 3.4, 1), 4.7, 0.22, 0.3, lacquer)
box(vec(0, 3.62, 1), 5.1, 0.12, 0.42, tar)
for side = -1, 1, 2 do
    box(vec(side * 1.7, 0, 1), 0.34, 0.45, 0.34, tar)
    box(vec(side * 1.7, 0.45, 1), 0.26, 2.95, 0.26, lacquer)

    box(vec(side * 1.9, 0, 4), 0.16, 0.7, 0.16, slate)
    box(vec(side * 1.9, 0.7, 4), 0.28, 0.32, 0.28, flame)
    box(vec(side * 1.9, 1.02, 4), 0.46, 0.08, 0.46, tar)
end

return { vertices = vertices, faces = faces }
