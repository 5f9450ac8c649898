-- The state of one attempt: score, lives and gusts, and the rules that change them.

local run = { score = 0, best = 0, lives = 0, gusts = 0, cleared = false }

local LIVES, GUSTS = 5, 3

function run.add_score(points)
    run.score = run.score + points
    run.best = max(run.best, run.score)
end

local function lose_life()
    run.lives = run.lives - 1
    bullet.clear()
end

function run.begin()
    run.score, run.lives, run.gusts, run.cleared = 0, LIVES, GUSTS, false
    Del(player)
    New(player_class)
    player.on_hit = lose_life
    function player.on_graze()
        run.add_score(50)
    end
end

--- Blows every bullet away, if a gust is left.
function run.use_gust()
    if run.gusts > 0 then
        run.gusts = run.gusts - 1
        player.protect = max(player.protect, 90)
        Burst(player.x, player.y, "cyan", 320)
        bullet.clear()
    end
end

function run.finish()
    player.lock, player.hide, player.colli = true, not run.cleared, false
    run.add_score(run.lives * 20000)
    for _, group in ipairs({ GROUP_ENEMY, GROUP_ENEMY_BULLET, GROUP_ITEM }) do
        for _, each in ObjList(group) do
            Del(each)
        end
    end
end

return run
