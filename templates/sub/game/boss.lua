local class = require("game.class")
local field = require("game.field")

local bullet = class({
    init = function(self, x, y, speed, angle)
        self.img, self.group, self.layer = "ball", field.group.bullet, field.layer.bullet
        self.x, self.y = x, y
        lstg.SetV(self, speed, angle, true)
    end,
})

local boss = class({
    init = function(self, target)
        self.img, self.group, self.layer = "lantern", field.group.boss, field.layer.boss
        self.y, self.hp, self.target = 120, 60, target
    end,

    frame = function(self)
        self.x = 40 * lstg.sin(self.timer)
        if self.timer % 30 == 0 then
            local aim = lstg.Angle(self, self.target)
            for angle = 0, 359, 12 do
                lstg.New(bullet, self.x, self.y, 2, aim + angle)
            end
        end
    end,

    colli = function(self, shot)
        lstg.Del(shot)
        self.hp = self.hp - 1
        if self.hp == 0 then
            print("You won!")
            lstg.Del(self)
        end
    end,
})

return boss
