-- Two coloured lamps circle over a floor of normal-mapped tiles.

LoadTexture("tiles", "tile.png")
LoadImage("tile", "tiles", 0, 0, 64, 64):setNormalMap(LoadTexture("normals", "tile_normals.png"):getTexture())

local tile = xclass()

function tile:init(x, y)
    self.x, self.y, self.layer = x, y, LAYER_BG
    self.img = "tile"
    self.rm = "lstg.light"
    self.light = 1
end

-- A lamp needs a height, so it is a 3D object.
local lamp = xclass(object3d)

function lamp:init(angle, r, g, b)
    self.angle, self.z = angle, 40
    self.img = "glow"
    self.rm, self.color = "mul+add", Color(255, r, g, b)
    self.light = cc.PointLight:create(cc.vec3(0, 0, 0), cc.c3b(r, g, b), 200)
    self.light:setIntensity(1.5)
end

function lamp:frame()
    local angle = self.angle + self.timer
    self.x, self.y = 110 * cos(angle), 110 * sin(angle)
end

local dusk = xclass()

function dusk:init()
    self.light = cc.AmbientLight:create(cc.c3b(30, 30, 45))
end

function main()
    for x = -160, 160, 64 do
        for y = -192, 192, 64 do
            tile(x, y)
        end
    end
    dusk()
    lamp(0, 255, 120, 30)
    lamp(180, 30, 140, 255)
end
