-- Dear ImGui draws nothing here, but scripts compute with its vectors.
local setmetatable = setmetatable

local metatable = {
    __eq = function(a, b)
        return a.x == b.x and a.y == b.y and a.z == b.z and a.w == b.w
    end,
}

function imgui.ImVec2(x, y)
    return setmetatable({ x = x or 0, y = y or 0 }, metatable)
end

function imgui.ImVec4(x, y, z, w)
    return setmetatable({ x = x or 0, y = y or 0, z = z or 0, w = w or 0 }, metatable)
end
