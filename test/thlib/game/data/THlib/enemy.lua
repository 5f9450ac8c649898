LoadBall("enemy", 16, 200, 160, 40)

enemy = Class(object)

function enemy:init(_, hp)
    self.img, self.hp = "enemy", hp
    self.group, self.layer = GROUP_ENEMY, LAYER_ENEMY
end

function enemy:frame()
    task.Do(self)
    if self.hp <= 0 then
        -- The sooner, the more, so that the score tells two runs apart.
        lstg.var.score = lstg.var.score + 1000 - self.timer
        Kill(self)
    end
end

function enemy:colli(shot)
    self.hp = self.hp - shot.dmg
    lstg.var.score = lstg.var.score + 10
    Del(shot)
end
