-- What enemies drop. Gems fly to a player who is near, or who dares the top of the field.

local run = require("run")

local gem = Class(object)

function gem:init(x, y)
    self.img, self.group, self.layer = "gem", GROUP_ITEM, LAYER_ITEM
    self.x, self.y = x, y
    self.ag, self.maxvy = 0.04, 2
    SetV(self, ran:Float(0.8, 2), ran:Float(30, 150))
end

function gem:frame()
    self.vx = self.vx * 0.97
    self.homing = self.homing or player.y > 90 or Dist(self, player) < 60 or self.prize and self.timer > 45
    if self.homing then
        self.maxvy = 7
        SetV(self, 7, Angle(self, player))
    end
end

function gem:colli()
    run.add_score(500)
    Burst(self.x, self.y, "yellow", 10)
    Del(self)
end

--- Scatters gems from an object. As a `prize`, they find the player by themselves.
function gem.drop(from, count, prize)
    for _ = 1, count do
        New(gem, from.x, from.y).prize = prize
    end
end

return gem
