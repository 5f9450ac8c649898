-- Checks the vertices and faces of a model, and prepares them for drawing.

local material = require("lstg.kit.material")
local texture = require("lstg.kit.texture")
local vec = require("lstg.kit.vec")

--- `vertices` lists `{ x, y, z }`. A face lists its corners, and may have a `normal` and a `texture`.
--- A corner has the `index` of a vertex, and may have a `normal`, `texcoords` and a `material`.
---@class ModelData
---@field vertices number[][]
---@field faces table[]

--- It keeps its textures alive.
---@class Model
---@field faces table[]
local Model = {}

local model = { Model = Model }

local PLAIN = material.create({})

local function is_point(value, size)
    for i = 1, size do
        if type(value) ~= "table" or type(value[i] or value[("xyz"):sub(i, i)]) ~= "number" then
            return false
        end
    end
    return true
end

local function corner_problem(corner, vertices)
    if type(corner) ~= "table" or vertices[corner.index or false] == nil then
        return ("needs an index from 1 to %d"):format(#vertices)
    elseif not is_point(vertices[corner.index], 3) then
        return ("uses vertex %s, which is not three numbers"):format(corner.index)
    elseif corner.normal and not is_point(corner.normal, 3) then
        return "has a normal that is not three numbers"
    elseif corner.texcoords and not is_point(corner.texcoords, 2) then
        return "has texcoords that are not two numbers"
    elseif corner.material and getmetatable(corner.material) ~= material.Material then
        return "has a material that is not from gfx.material"
    end
end

local function face_problem(face, vertices)
    if type(face) ~= "table" or #face < 3 then
        return "it needs at least three corners"
    elseif face.normal and not is_point(face.normal, 3) then
        return "its normal is not three numbers"
    elseif face.texture and getmetatable(face.texture) ~= texture.Texture then
        return "its texture is not from gfx.texture"
    end
    for i, corner in ipairs(face) do
        local problem = corner_problem(corner, vertices)
        if problem then
            return ("corner %d %s"):format(i, problem)
        end
    end
end

local function prepare_face(face, vertices)
    local a, b, c = vec(vertices[face[1].index]), vec(vertices[face[2].index]), vec(vertices[face[3].index])
    local normal = face.normal or (b - a):cross(c - a)
    local width, height = face.texture and face.texture.width or 0, face.texture and face.texture.height or 0
    local prepared = { texture = face.texture }
    for i, corner in ipairs(face) do
        local texcoords = vec(corner.texcoords)
        prepared[i] = {
            position = vec(vertices[corner.index]),
            normal = vec(corner.normal or normal):norm(),
            material = corner.material or PLAIN,
            -- As `RenderTexture` takes it. Drawing fills in the place and the colour.
            vertex = { 0, 0, 0, texcoords.x * width, texcoords.y * height, lstg.Color(0) },
        }
    end
    return prepared
end

local function build(data, source)
    if type(data) ~= "table" or type(data.vertices) ~= "table" or type(data.faces) ~= "table" then
        error(source .. " must give a table with vertices and faces", 3)
    end
    local faces = {}
    for i, face in ipairs(data.faces) do
        local problem = face_problem(face, data.vertices)
        if problem then
            error(("%s, face %d: %s"):format(source, i, problem), 3)
        end
        faces[i] = prepare_face(face, data.vertices)
    end
    return setmetatable({ faces = faces }, Model)
end

--- Makes a model from vertices and convex faces.
---@param data ModelData
---@return Model
function model.create(data)
    return (build(data, "the model"))
end

--- Makes a level or a model by running a script, which gets the further arguments and returns `ModelData`.
---@param path string
---@param ... any
---@return Model
function model.load(path, ...)
    local chunk, problem = loadstring(lstg.LoadTextFile(path) or error(("cannot read '%s'"):format(path), 2), "@" .. path)
    if not chunk then
        error(problem, 0)
    end
    return (build(chunk(...), path))
end

return model
