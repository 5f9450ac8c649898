-- The night behind the game: a moon, and stars and clouds that drift by at different speeds.

local sky = Class(object)

local function scatter(count, slowest, fastest)
    local points = {}
    for i = 1, count do
        points[i] = { x = ran:Float(-192, 192), y = ran:Float(0, 1), speed = ran:Float(slowest, fastest) }
    end
    return points
end

function sky:init()
    self.layer = LAYER_BG
    self.stars, self.clouds = scatter(70, 0.1, 0.7), scatter(9, 0.4, 0.9)
end

-- Falls through a span that is centred on the field, again and again.
local function height(point, timer, span)
    return (point.y * span - point.speed * timer) % span - span / 2
end

function sky:render()
    RenderFill(-192, 192, -224, 224, 0xFF090A26, 0xFF241450)
    for i, star in ipairs(self.stars) do
        local twinkle = Color(110 + 70 * sin(self.timer * 3 + i * 50), 190, 200, 255)
        RenderGlow("spark", star.x, height(star, self.timer, 460), 0, 0.15 + star.speed * 0.45, twinkle)
    end

    SetImageState("moon", "", Color(0xFF6064A0))
    Render("moon", -132, 146, 0, 0.75)
    RenderGlow("glow", -132, 146, 0, 6, 0x607078D0)

    for i, cloud in ipairs(self.clouds) do
        local color = i % 2 == 0 and 0x1C7040E0 or 0x1A2070D0
        RenderGlow("glow", cloud.x, height(cloud, self.timer, 760), 0, 6 + cloud.speed * 5, color)
    end
end

return sky
