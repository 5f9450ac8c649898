local material = require("lstg.kit.material")
local model = require("lstg.kit.model")
local texture = require("lstg.kit.texture")
local vec = require("lstg.kit.vec")

--- Textures, materials and lit 3D models. With x to the right and y up, z points away from the viewer.
local gfx = {}

gfx.texture = texture.create
gfx.material = material.create
gfx.model = model.create
gfx.load = model.load

--- The flag of a material that gives each of its colours separately.
gfx.MATERIAL_FULL = material.FULL

--- The one light: the direction in which it shines, its colour, and the colour that reaches every surface.
gfx.light = { direction = vec(0, -1, 1), color = { 0.8, 0.8, 0.8 }, ambient = { 0.3, 0.3, 0.3 } }

---@class Camera
---@field eye Vec
---@field target Vec
---@field up? Vec y by default
---@field fov? number the height of the view, in degrees; 60 by default
---@field aspect? number the viewport's width over its height; 384 / 448 by default
---@field near? number 0.1 by default
---@field far? number 1000 by default
---@field fog? { near: number, far: number, color: lstg.Color }

local eye, blank

--- Sets a perspective camera and turns on the depth buffer, until `end_scene`.
---@param camera Camera
function gfx.begin_scene(camera)
    if type(camera) ~= "table" or not camera.eye or not camera.target then
        error("a camera needs an eye and a target", 2)
    end
    local target, up = vec(camera.target), vec(camera.up or { 0, 1, 0 })
    eye = vec(camera.eye)
    lstg.SetPerspective(
        eye.x, eye.y, eye.z, target.x, target.y, target.z, up.x, up.y, up.z,
        math.rad(camera.fov or 60), camera.aspect or 384 / 448, camera.near or 0.1, camera.far or 1000
    )
    if camera.fog then
        lstg.SetFog(camera.fog.near, camera.fog.far, camera.fog.color)
    end
    lstg.SetZBufferEnable(1)
    lstg.ClearZBuffer(1)
end

--- Turns off depth and fog. Where there is an `lstg.world`, it also brings back the flat view of the field.
function gfx.end_scene()
    eye = nil
    lstg.SetZBufferEnable(0)
    lstg.SetFog()
    local world = lstg.world
    if world then
        lstg.SetOrtho(world.l, world.r, world.b, world.t)
    end
end

local function turned(v, cos, sin)
    return vec(v.x * cos + v.z * sin, v.y, v.z * cos - v.x * sin)
end

-- Lights the corners in the model's own space. Only a gleam depends on where the eye is.
local function shade(self, to_light, own_eye)
    local light = gfx.light
    local lighting = tostring(to_light) .. table.concat(light.color, " ") .. "/" .. table.concat(light.ambient, " ")
    for _, face in ipairs(self.faces) do
        for _, corner in ipairs(face) do
            if corner.material.gleams or lighting ~= self.lighting then
                corner.vertex[6] = material.shade(corner, light, to_light, own_eye)
            end
        end
    end
    self.lighting = lighting
end

local function blank_texture()
    if not (blank and lstg.CheckRes(1, blank.name)) then
        blank = texture.create({ width = 1, height = 1, data = "\255\255\255" })
    end
    return blank
end

--- Draws a level or a model, lit and textured. Both sides of a face are drawn.
---@param self Model
---@param position? Vec
---@param yaw? number degrees about the y axis, clockwise from above
function gfx.draw(self, position, yaw)
    if getmetatable(self) ~= model.Model then
        error("bad argument #1 to 'draw' (a model from gfx.model or gfx.load expected)", 2)
    elseif not eye then
        error("models are drawn between gfx.begin_scene and gfx.end_scene", 2)
    end
    local origin, cos, sin = vec(position), lstg.cos(yaw or 0), lstg.sin(yaw or 0)
    shade(self, turned(-vec(gfx.light.direction):norm(), cos, -sin), turned(eye - origin, cos, -sin))

    for _, face in ipairs(self.faces) do
        for _, corner in ipairs(face) do
            local vertex, p = corner.vertex, corner.position
            vertex[1], vertex[2], vertex[3] = origin.x + p.x * cos + p.z * sin, origin.y + p.y, origin.z + p.z * cos - p.x * sin
        end
        -- The engine draws quads, so a face is a fan of them, and the last may be a triangle.
        local name = (face.texture or blank_texture()).name
        for i = 2, #face - 1, 2 do
            lstg.RenderTexture(name, "", face[1].vertex, face[i].vertex, face[i + 1].vertex, (face[i + 2] or face[i + 1]).vertex)
        end
    end
end

return gfx
