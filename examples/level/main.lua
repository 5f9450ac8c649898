-- A 3D stage background: one stretch of road from a level script, drawn again and again into the fog.

local kit = require("lstg.kit")
local gfx, vec = kit.gfx, kit.vec

local LENGTH, SPEED = 6, 0.035
local DUSK = Color(0xFF1C1440)

local road = gfx.load("road.lua", LENGTH)
gfx.light = { direction = vec(0.5, -0.8, 0.6), color = { 0.75, 0.6, 0.55 }, ambient = { 0.22, 0.22, 0.4 } }

local background = Class(object)

function background:init()
    self.layer = LAYER_BG
end

function background:render()
    local sway = 0.35 * sin(self.timer / 2)
    RenderFill(-192, 192, -224, 224, DUSK)
    gfx.begin_scene({
        eye = vec(sway, 2.3, 0),
        target = vec(0, 0.9, 6),
        fog = { near = 3, far = 4 * LENGTH, color = DUSK },
    })
    for stretch = 0, 4 do
        gfx.draw(road, vec(0, 0, stretch * LENGTH - self.timer * SPEED % LENGTH))
    end
    gfx.end_scene()
end

function main()
    New(background)
end
