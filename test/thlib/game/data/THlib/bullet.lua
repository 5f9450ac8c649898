LoadTexture("ball", "THlib/ball.png")

--- Makes a sprite of the one texture, and gives its name.
function LoadBall(name, radius, red, green, blue)
    LoadImage(name, "ball", 0, 0, 44, 44, radius, radius)
    SetImageScale(name, math.max(radius, 4) / 11)
    SetImageState(name, "add+alpha", Color(255, red, green, blue))
    return name
end

COLOR_RED, COLOR_BLUE = 2, 6

-- A style has a sprite for each colour.
grain_a = { [COLOR_RED] = LoadBall("grain2", 2, 230, 40, 60), [COLOR_BLUE] = LoadBall("grain6", 2, 40, 90, 230) }
ball_mid = { [COLOR_RED] = LoadBall("mid2", 6, 230, 40, 60), [COLOR_BLUE] = LoadBall("mid6", 6, 40, 90, 230) }

straight = Class(object)

function straight:init(style, color, _, x, y, speed, angle)
    self.img, self.x, self.y = style[color], x, y
    self.group, self.layer = GROUP_ENEMY_BULLET, LAYER_ENEMY_BULLET
    SetV(self, speed, angle, true)
end
