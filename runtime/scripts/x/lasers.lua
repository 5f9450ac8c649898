-- LuaSTG-x's methods of a bent laser, on those that the other engines have.

local MAX_NODES = 512

local methods = getmetatable(lstg.BentLaserData()).__index
local limits, widths = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

function methods:setNodeLimit(count)
    limits[self] = math.clamp(count, 2, MAX_NODES)
end

function methods:pushHead(x, y, width)
    widths[self] = width or widths[self] or 0
    self:Update(x, y, 0, limits[self] or MAX_NODES, widths[self])
end

function methods:setAllWidth(width)
    widths[self] = width
    self:SetAllWidth(width)
end

function methods:collisionCheckExtendWidth(x, y, margin)
    return self:CollisionCheck(x, y, 0, margin, margin)
end

function methods:render(texture, mode, ...)
    self:Render(FindResTexture(texture):getName(), type(mode) == "string" and mode or mode:getName(), ...)
end

methods.collisionCheck, methods.boundCheck, methods.release = methods.CollisionCheck, methods.BoundCheck, methods.Release
