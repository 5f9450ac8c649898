-- Filling a mesh in order.
local host = ...
local Mesh, select = host.methods, select

--- Gives a writer methods that each do something and then return it.
local function chain(writer, actions)
    for i = 1, #actions, 2 do
        local action = actions[i + 1]
        writer[actions[i]] = function(_, ...)
            action(...)
            return writer
        end
    end
    return writer
end

--- `cursor.vertex` is the one being written.
local function vertexWriter(mesh, cursor)
    return chain({}, {
        "vertex", function(...)
            cursor.vertex = cursor.vertex + 1
            if select("#", ...) > 0 then
                mesh:setVertex(cursor.vertex, ...)
            end
        end,
        "position", function(...) mesh:setPosition(cursor.vertex, ...) end,
        "uv", function(...) mesh:setUv(cursor.vertex, ...) end,
        "color", function(...) mesh:setColor(cursor.vertex, ...) end,
        "commit", function() mesh:commit() end,
    })
end

local function writeIndices(mesh, cursor, base, ...)
    for i = 1, select("#", ...) do
        cursor.index = cursor.index + 1
        mesh:setIndex(cursor.index, base + select(i, ...))
    end
end

function Mesh:createVertexWriter()
    local cursor = { vertex = -1 }
    return chain(vertexWriter(self, cursor), { "seek", function(vertex) cursor.vertex = vertex - 1 end })
end

function Mesh:createIndexWriter()
    local cursor = { index = -1 }
    return chain({}, {
        "seek", function(index) cursor.index = index - 1 end,
        "index", function(...) writeIndices(self, cursor, 0, ...) end,
        "commit", function() self:commit() end,
    })
end

function Mesh:createPrimitiveWriter()
    local cursor = { vertex = -1, index = -1 }
    local writer = vertexWriter(self, cursor)
    local function index(...)
        writeIndices(self, cursor, cursor.vertex + 1, ...)
    end
    return chain(writer, {
        "begin", function() end,
        "index", index,
        "triangle", function(a, b, c) index(a, b, c) end,
        "quad", function(a, b, c, d) index(a, b, c, a, c, d) end,
        "beginTriangle", function() index(0, 1, 2) end,
        "beginQuad", function() index(0, 1, 2, 0, 2, 3) end,
        "execute", function(callback) callback(writer) end,
    })
end
