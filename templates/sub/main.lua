-- The engine runs this file, then GameInit, then FrameFunc and RenderFunc once a frame.
-- Press Ctrl+F5 to play here, or put LuaSTGSub.exe and its DLLs in this folder and start that.
-- Arrows move, Shift slows you down, Z shoots, and Esc quits.

local boss = require("game.boss")
local field = require("game.field")
local player = require("game.player")

local Keyboard = lstg.Input.Keyboard
local SKY = lstg.Color(255, 14, 12, 36)

--- Loads a whole picture as a sprite. It has two pixels to each unit of the field.
local function load_sprite(name, hitbox_radius)
    lstg.LoadTexture(name, "images/" .. name .. ".png")
    local width, height = lstg.GetTextureSize(name)
    lstg.LoadImage(name, name, 0, 0, width, height, hitbox_radius, hitbox_radius)
    lstg.SetImageScale(name, 0.5)
end

local hero, foe

local function start()
    lstg.ResetPool()
    hero = lstg.New(player)
    foe = lstg.New(boss, hero)
end

function GameInit()
    load_sprite("player", 1)
    load_sprite("lantern", 16)
    load_sprite("shot", 6)
    load_sprite("ball", 4)
    -- The ball is grey, and has its colour added.
    lstg.SetImageState("ball", "add+alpha", lstg.Color(255, 232, 40, 110))
    lstg.SetBound(field.left - 32, field.right + 32, field.bottom - 32, field.top + 32)
    start()
end

function FrameFunc()
    if not (lstg.IsValid(hero) and lstg.IsValid(foe)) then
        start()
    end
    lstg.ObjFrame()
    lstg.BoundCheck()
    lstg.CollisionCheck(field.group.player, field.group.bullet)
    lstg.CollisionCheck(field.group.boss, field.group.shot)
    lstg.UpdateXY()
    lstg.AfterFrame()
    -- True ends the game.
    return Keyboard.GetKeyState(Keyboard.Escape)
end

function RenderFunc()
    lstg.BeginScene()
    lstg.RenderClear(SKY)
    lstg.SetViewport(0, field.canvas_width, 0, field.canvas_height)
    lstg.SetScissorRect(0, field.canvas_width, 0, field.canvas_height)
    lstg.SetOrtho(field.left, field.right, field.bottom, field.top)
    lstg.ObjRender()
    lstg.EndScene()
end
