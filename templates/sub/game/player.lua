local class = require("game.class")
local field = require("game.field")

local Keyboard = lstg.Input.Keyboard

local shot = class({
    init = function(self, x, y)
        self.img, self.group, self.layer = "shot", field.group.shot, field.layer.shot
        self.x, self.y = x, y
        lstg.SetV(self, 12, 90, true)
    end,
})

local function held(key)
    return Keyboard.GetKeyState(key) and 1 or 0
end

local function clamp(value, low, high)
    return math.max(low, math.min(value, high))
end

local player = class({
    init = function(self)
        self.img, self.group, self.layer = "player", field.group.player, field.layer.player
        self.y = -176
    end,

    frame = function(self)
        local dx = held(Keyboard.Right) - held(Keyboard.Left)
        local dy = held(Keyboard.Up) - held(Keyboard.Down)
        local speed = Keyboard.GetKeyState(Keyboard.Shift) and 2 or 4
        if dx ~= 0 and dy ~= 0 then
            speed = speed / math.sqrt(2)
        end
        self.x = clamp(self.x + dx * speed, field.left + 8, field.right - 8)
        self.y = clamp(self.y + dy * speed, field.bottom + 16, field.top - 16)
        if Keyboard.GetKeyState(Keyboard.Z) and self.timer % 4 == 0 then
            lstg.New(shot, self.x, self.y + 12)
        end
    end,

    colli = function(self)
        print("You were hit.")
        lstg.Del(self)
    end,
})

return player
