--- Each entry is the name in menus, the name of the class, and the name in replays.
player_list = {}

function AddPlayerToPlayerList(label, className, replayName)
    table.insert(player_list, { label, className, replayName })
end

local shot = Class(object)

function shot:init(x, y, damage)
    self.img, self.x, self.y, self.vy, self.dmg = "shot", x, y, 16, damage
    self.group, self.layer = GROUP_PLAYER_BULLET, LAYER_PLAYER
end

LoadBall("shot", 8, 40, 120, 90)
LoadBall("player", 1, 255, 255, 255)

player_class = Class(object)

function player_class:init()
    self.img, self.y, self.hscale, self.vscale = "player", -176, 2, 2
    self.group, self.layer, self.protect = GROUP_PLAYER, LAYER_PLAYER, 0
    player, lstg.player = self, self
end

local function axis(less, more)
    return (KeyIsDown(more) and 1 or 0) - (KeyIsDown(less) and 1 or 0)
end

function player_class:frame()
    local world, speed = lstg.world, KeyIsDown("slow") and 2 or self.class.speed
    self.x = math.min(math.max(self.x + axis("left", "right") * speed, world.l), world.r)
    self.y = math.min(math.max(self.y + axis("down", "up") * speed, world.b), world.t)
    self.protect = math.max(self.protect - 1, 0)
    if KeyIsDown("shoot") and not self.dialog and self.timer % 4 == 0 then
        New(shot, self.x, self.y, 1 + math.floor(lstg.var.power / 100))
    end
end

function player_class:colli()
    if self.protect == 0 and not cheat then
        self.protect = 120
        lstg.var.lifeleft = lstg.var.lifeleft - 1
        Print("miss")
    end
end

reimu_player, marisa_player = Class(player_class), Class(player_class)
reimu_player.speed, marisa_player.speed = 4, 5
AddPlayerToPlayerList("Reimu", "reimu_player", "Reimu")
AddPlayerToPlayerList("Marisa", "marisa_player", "Marisa")

item = {}

function item.PlayerInit()
    local var = lstg.var
    var.lifeleft, var.bomb, var.power, var.score, var.init_player_data = 2, 3, 100, 0, true
end

--- Gives the player what a stage starts with. The later stages of a game keep what the player has.
function _init_item(current)
    local isPractice = lstg.var.is_practice
    if isPractice or current.number == 1 then
        item.PlayerInit()
        for name, amount in pairs(isPractice and current.item_init or current.group.item_init or {}) do
            lstg.var[name] = amount
        end
    end
end
