-- A boss made of columns. Open rose.pattern.json to tune its first attack.

local columns = require("lstg.columns")
local cell, script = columns.cell, columns.script

local rose = columns.load("rose.pattern.json")

-- A matrix is a chain of loops, outermost first. Each number is added at every repeat of its column.
local lashes = columns.matrix({
    --            initial  volleys            sides          lash
    { "s_n",      nil,     INFINITE,          2,             24 },
    { "s_dt",     nil,     70,                0,             1.5 },
    { "sweep",    5,       0,                 cell.mirror(), 0 },
    { "a",        0,       0,                 0,             cell.add("sweep", "i_") },
    { "style",    "kunai" },
    { "color",    6,       0,                 2,             0.1 },
    { "s_script", nil,     { script.follow(), script.aim() } },
    output = columns.bullet({ speeds = columns.speed_curve(4, 40, 0.3, 50, 2.2) }),
})

-- The same by hand: wisps fly out from the boss, and each is the master of a trail of its own.
local trail = columns.parameter({
    s_n = INFINITE, s_t = -15, s_dt = 7,
    a = -90, v = 0.2, final_v = 1.6, ramp = 120, style = "star", color = 2, d_color = 0.2, spin = 4,
    s_script = { script.follow(), script.random("a", -25, 25) },
    s_next = columns.bullet(),
})

local wisps = columns.parameter({
    s_n = INFINITE, s_dt = 30,
    a = 160, v = 2, turn = 0.5, hp = 6,
    s_script = { script.follow(), script.mirror("a", 90), script.mirror("turn") },
    s_next = columns.enemy({ s_chains = { trail } }),
})

function main()
    local boss = New(enemy, "luna", 0, 120, INFINITE)
    while true do
        for _, attack in ipairs({ rose, lashes, wisps }) do
            attack:spark(boss)
            task.Wait(420)
            task.Clear(boss) -- A pattern is its master's tasks, so this ends it.
            task.Wait(90)
        end
    end
end
