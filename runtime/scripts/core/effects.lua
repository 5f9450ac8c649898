-- Short-lived decoration. Effects are not game objects: they cost no slots, and draw no random numbers.

local art = require("lstg.core.art")

local IsValid, Render, RenderAnimation = lstg.IsValid, lstg.Render, lstg.RenderAnimation

local effects = {}

-- One list for each kind, so that a kind is drawn in one batch. Each is in order of birth.
local mists, pops, bursts = {}, {}, {}
local MIST_FRAMES, POP_FRAMES, BURST_FRAMES = 12, 16, 30
local clock = 0

--- Covers a new bullet with a mist that draws in.
function effects.appear(target, palette)
    mists[#mists + 1] = { born = clock, target = target, sprite = palette.mist, size = 0.9 + target.a / 7 }
end

--- Pops a bullet where it is.
function effects.vanish(target, palette)
    pops[#pops + 1] =
        { born = clock, x = target.x, y = target.y, animation = palette.vanish, size = 0.7 + target.a / 9 }
end

--- Shows a flash, a shock wave and sparks. They hurt nothing.
---@param x number
---@param y number
---@param color? BulletColor white by default
---@param radius? number how far they spread; 40 by default
function Burst(x, y, color, radius)
    radius = radius or 40
    if type(x) ~= "number" or type(y) ~= "number" or type(radius) ~= "number" then
        builtin.fail("a burst needs numbers for its x, y and radius")
    end
    local rgb = art.palette(color or "white").rgb
    bursts[#bursts + 1] = { born = clock, x = x, y = y, rgb = rgb, radius = radius }
end

local function expire(list, lifetime)
    local count, expired = #list, 0
    while expired < count and clock - list[expired + 1].born >= lifetime do
        expired = expired + 1
    end
    if expired > 0 then
        for i = 1, count do
            list[i] = list[i + expired]
        end
    end
end

function effects.update()
    clock = clock + 1
    expire(mists, MIST_FRAMES)
    expire(pops, POP_FRAMES)
    expire(bursts, BURST_FRAMES)
end

local function draw_burst(burst)
    local x, y, radius = burst.x, burst.y, burst.radius
    local left = 1 - (clock - burst.born) / BURST_FRAMES
    local reach = radius * (1 - left ^ 3)
    local color = lstg.Color(burst.rgb) + 60
    color.a = 255 * left * left
    RenderGlow("glow", x, y, 0, radius / 14 * left, color)
    RenderGlow("wave", x, y, 0, reach / 31, color)
    color = color + 70 * left
    local size = left * math.min(radius / 40, 1.5)
    for i = 1, math.min(3 + radius / 5, 24) do
        -- The golden angle scatters the sparks evenly.
        local angle, distance = i * 137.5 + burst.born * 47, reach * (0.6 + i * 0.37 % 0.7)
        RenderGlow("spark", x + distance * lstg.cos(angle), y + distance * lstg.sin(angle), angle, size, color)
    end
end

function effects.draw()
    for i = 1, #mists do
        local mist = mists[i]
        local target = mist.target
        if IsValid(target) and not target.hide then
            Render(mist.sprite, target.x, target.y, 0, mist.size * (1 - (clock - mist.born) / MIST_FRAMES))
        end
    end
    for i = 1, #pops do
        local pop = pops[i]
        RenderAnimation(pop.animation, clock - pop.born, pop.x, pop.y, 0, pop.size)
    end
    for i = 1, #bursts do
        draw_burst(bursts[i])
    end
end

return effects
