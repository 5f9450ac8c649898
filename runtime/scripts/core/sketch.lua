-- The main loop that a sketch runs on. The engine calls `open`, runs the sketch's file, and calls `start`.

require("lstg.core.globals")
require("lstg.core.class")
require("lstg.core.task")
require("lstg.core.moves")
require("lstg.core.drawing")
require("lstg.core.bullet")
require("lstg.core.enemy")
local art = require("lstg.core.art")
local effects = require("lstg.core.effects")
local keys = require("lstg.core.keys")
local players = require("lstg.core.player")

local lstg, world = lstg, lstg.world
local PIXELS_PER_UNIT = 2
local WIDTH, HEIGHT = (world.r - world.l) * PIXELS_PER_UNIT, (world.t - world.b) * PIXELS_PER_UNIT

local stage_class = Class(object, { frame = task.Do })

function stage_class:init()
    self.hide, self.bound, self.colli = true, false, false
    --- The object that `main` runs on, and a home for any task that belongs to no other object.
    ---@type lstg.GameObject
    stage = self
end

local overlay_class = Class(object)

function overlay_class:init()
    self.layer, self.bound, self.colli = LAYER_ENEMY_BULLET_EF, false, false
end

function overlay_class:render()
    effects.draw()
    players.draw_hitbox()
end

local own_stage, overlay

-- Also brings them back after a sketch has deleted everything.
local function create_fixtures()
    own_stage = lstg.IsValid(own_stage) and own_stage or lstg.New(stage_class)
    overlay = lstg.IsValid(overlay) and overlay or lstg.New(overlay_class)
end

local function update_if_loaded(library)
    if package.loaded[library] then
        package.loaded[library].update()
    end
end

function FrameFunc()
    keys.update()
    effects.update()
    create_fixtures()
    update_if_loaded("lstg.kit")
    lstg.ObjFrame()
    lstg.BoundCheck()
    players.collide_with_bullets()
    lstg.CollisionCheck(GROUP_PLAYER, GROUP_ENEMY)
    lstg.CollisionCheck(GROUP_ENEMY, GROUP_PLAYER_BULLET)
    lstg.CollisionCheck(GROUP_NONTJT, GROUP_PLAYER_BULLET)
    lstg.CollisionCheck(GROUP_ITEM, GROUP_PLAYER)
    update_if_loaded("lstg.logic")
    lstg.UpdateXY()
    lstg.AfterFrame()
end

function RenderFunc()
    lstg.BeginScene()
    lstg.SetViewport(0, WIDTH, 0, HEIGHT)
    lstg.SetScissorRect(0, WIDTH, 0, HEIGHT)
    lstg.SetOrtho(world.l, world.r, world.b, world.t)
    RenderFill(world.l, world.r, world.b, world.t, 0xFF07081A, 0xFF171640)
    lstg.ObjRender()
    lstg.EndScene()
end

local sketch = {}

function sketch.open(seed, atlas_path)
    ran:Seed(seed)
    lstg.ChangeVideoMode(WIDTH, HEIGHT, true, false)
    lstg.SetBound(world.boundl, world.boundr, world.boundb, world.boundt)
    art.load(atlas_path)
    -- Names are looked up here first, so a sketch's own resources may share a name with ours.
    lstg.SetResourceStatus("stage")
    InitAllClass()
    create_fixtures()
    lstg.New(player_class)
end

function sketch.start()
    InitAllClass()
    local main = rawget(_G, "main")
    if type(main) == "function" then
        create_fixtures()
        task.New(own_stage, main)
    end
end

return sketch
