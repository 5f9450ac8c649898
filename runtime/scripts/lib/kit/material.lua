--- Colours are lists of red, green and blue, each from 0 to 1.
---@class MaterialFields
---@field flags? integer `gfx.MATERIAL_FULL` to use `ambient`, `diffuse`, `emission` and `shininess`, not `color`
---@field color? number[] white by default
---@field specular? number[] black by default
---@field alpha? number 1 by default
---@field ambient? number[]
---@field diffuse? number[]
---@field emission? number[]
---@field shininess? number the higher, the smaller the highlight

---@class Material : MaterialFields
local Material = {}

local material = { Material = Material, FULL = 1 }

local WHITE, BLACK = { 1, 1, 1 }, { 0, 0, 0 }
local PLAIN_SHININESS = 16

local function color(fields, name, default)
    local value = fields[name] or default
    for i = 1, 3 do
        if type(value) ~= "table" or type(value[i]) ~= "number" then
            error(("a material's %s must be a list of three numbers"):format(name), 3)
        end
    end
    return { value[1], value[2], value[3] }
end

--- Makes a material, which says how a model's vertices take the light.
---@param fields MaterialFields
---@return Material
function material.create(fields)
    if type(fields) ~= "table" or type(fields.alpha or 1) ~= "number" or type(fields.shininess or 1) ~= "number" then
        error("a material is made from a table, whose alpha and shininess are numbers", 2)
    end
    local self = { specular = color(fields, "specular", BLACK), alpha = fields.alpha or 1 }
    if fields.flags == material.FULL then
        self.ambient, self.diffuse = color(fields, "ambient", WHITE), color(fields, "diffuse", WHITE)
        self.emission, self.shininess = color(fields, "emission", BLACK), fields.shininess or 1
    else
        self.ambient, self.diffuse = color(fields, "color", WHITE), color(fields, "color", WHITE)
        self.emission, self.shininess = BLACK, PLAIN_SHININESS
    end
    self.gleams = math.max(unpack(self.specular)) > 0
    return setmetatable(self, Material)
end

local function channel(self, light, i, facing, gleam)
    local lit = light.color[i] * (self.diffuse[i] * facing + self.specular[i] * gleam)
    return 255 * (self.emission[i] + light.ambient[i] * self.ambient[i] + lit) + 0.5
end

-- How closely a normal points halfway between the light and the eye. It runs every frame, so it makes no vectors.
local function alignment(corner, to_light, eye)
    local place, normal = corner.position, corner.normal
    local x, y, z = eye.x - place.x, eye.y - place.y, eye.z - place.z
    local distance = math.sqrt(x * x + y * y + z * z)
    x, y, z = x + to_light.x * distance, y + to_light.y * distance, z + to_light.z * distance
    local along = (normal.x * x + normal.y * y + normal.z * z) / math.sqrt(x * x + y * y + z * z)
    return along > 0 and along or 0
end

--- The colour of a model's corner, by the Blinn-Phong model. `to_light` has length 1.
function material.shade(corner, light, to_light, eye)
    local self, normal = corner.material, corner.normal
    local facing = math.max(normal.x * to_light.x + normal.y * to_light.y + normal.z * to_light.z, 0)
    local gleam = facing > 0 and self.gleams and alignment(corner, to_light, eye) ^ self.shininess or 0
    return lstg.Color(
        255 * self.alpha + 0.5,
        channel(self, light, 1, facing, gleam),
        channel(self, light, 2, facing, gleam),
        channel(self, light, 3, facing, gleam)
    )
end

return material
