-- A cube of six 3D objects, seen in perspective.

LoadTexture("tiles", "tile.png")
LoadImage("tile", "tiles", 0, 0, 64, 64)

local HALF, EYE = 64, -400

--- The rotation by an angle about an axis.
local function turn(x, y, z, angle)
    local s = sin(angle / 2)
    return { x = x * s, y = y * s, z = z * s, w = cos(angle / 2) }
end

--- The rotation that does `q` and then `p`.
local function after(p, q)
    return {
        x = p.w * q.x + p.x * q.w + p.y * q.z - p.z * q.y,
        y = p.w * q.y - p.x * q.z + p.y * q.w + p.z * q.x,
        z = p.w * q.z + p.x * q.y - p.y * q.x + p.z * q.w,
        w = p.w * q.w - p.x * q.x - p.y * q.y - p.z * q.z,
    }
end

local face = xclass(object3d)

function face:init(side, color)
    self.side, self.layer = side, LAYER_BG
    self.img = "tile"
    self.color, self.hscale, self.vscale = color, 2, 2
end

function face:frame()
    local q = after(turn(0.6, 0.8, 0, self.timer), self.side)
    self.quat = q
    -- Each face sits at the end of its own Z axis.
    self.x = HALF * 2 * (q.x * q.z + q.w * q.y)
    self.y = HALF * 2 * (q.y * q.z - q.w * q.x)
    self.z = HALF * (1 - 2 * (q.x * q.x + q.y * q.y))
    -- Depth does not decide the drawing order, so hide the faces that look away.
    self.hide = self.z * EYE < HALF * HALF
end

function face:render()
    SetPerspective(0, 0, EYE, 0, 0, 0, 0, 1, 0, 1, 384 / 448, 1, 1000)
    DefaultRenderFunc(self)
    SetOrtho(-192, 192, -224, 224)
end

function main()
    face(turn(0, 1, 0, 180), 0xFFFF4060)
    face(turn(0, 1, 0, 90), 0xFF40C0FF)
    face(turn(0, 1, 0, 0), 0xFFFFC040)
    face(turn(0, 1, 0, -90), 0xFF60E080)
    face(turn(1, 0, 0, 90), 0xFFB080FF)
    face(turn(1, 0, 0, -90), 0xFFFFFFFF)
end
