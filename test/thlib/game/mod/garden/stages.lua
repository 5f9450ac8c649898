local SUPPLIES = { lifeleft = 2, bomb = 3, power = 100 }

local moth = Class(enemy)

function moth:init(x)
    enemy.init(self, 1, 4)
    self.x, self.y, self.vy = x, 220, -2
    task.New(self, function()
        task.Wait(30)
        New(straight, ball_mid, COLOR_RED, false, self.x, self.y, 3, Angle(self, player) + ran:Float(10, 30))
    end)
end

local function wave(count)
    for _ = 1, count do
        New(moth, ran:Float(-30, 30))
        task.Wait(15)
    end
end

local function fight(id)
    local opponent = New(_editor_class[id], _editor_class[id].cards)
    while IsValid(opponent) do
        task.Wait()
    end
end

local function firstStage()
    wave(2 + 2 * difficulty)
    fight("snail")
end

local function secondStage()
    local charm = lstg.var.charm
    lstg.var.score = lstg.var.score + charm.bonus
    Print("charm", charm.name, scoredata.charm_uses and scoredata.charm_uses[charm.name])
    fight("园丁")
end

for rank, group in ipairs({ "Easy", "Normal", "Hard" }) do
    stage.group.New("menu", {}, group, SUPPLIES, true, rank)
    for number, script in ipairs({ firstStage, secondStage }) do
        local name = ("Stage %d@%s"):format(number, group)
        stage.group.AddStage(group, name, SUPPLIES, true)
        stage.group.DefStageFunc(name, "init", function(self)
            _init_item(self)
            difficulty = self.group.difficulty
            New(_G[lstg.var.player_name])
            Print("stage", name, lstg.var.player_name, lstg.var.power)
            task.New(self, function()
                script()
                stage.group.FinishReplay()
                task.Wait(30)
                stage.group.FinishStage()
            end)
        end)
    end
end
