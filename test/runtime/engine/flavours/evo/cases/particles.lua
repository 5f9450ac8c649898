-- The `particle` module. The expected values follow Evo's lua_particle.cpp, faults included.

--- a particle moves, and Apply removes it
loadSprites()
local pool = require("particle").NewPool2D("ball", "mul+add", 16)
pool:AddParticle(10, 20, 0, 3, 4)
pool:Update()
pool:Apply(function(p) note(p.pos.x, p.pos.y, p.timer) return true end)
pool:Apply(note)
noted("13 24 1")
gives("ParticlePool2D(size = 16) 512", pool, particle.NewPool3D("ball"):GetSize())

--- an update accelerates before it moves
loadSprites()
local pool = particle.NewPool3D("ball")
local p = set(pool:AddParticle(1, 2, 3, 10, 20, 30, 0, 0, math.pi, 2), { accel = Vector3(1, 1, 1), oz = 10 })
pool:Update()
gives("lstg.Vector3(12, 23, 34) lstg.Vector3(11, 21, 31) lstg.Vector2(2, 2)", p.pos, p.vel, p.scale)
same(math.floor(p.rz + 0.5), 190)

--- a full pool replaces its oldest, and Apply goes from old to new
loadSprites()
local pool = particle.NewPool2D("ball", "", 3)
local function list() pool:Apply(function(p) note(p.x) end) end
for x = 1, 5 do pool:AddParticle(x, 0).extra1 = x end
list()
noted("3, 4, 5")
pool:Apply(function(p) return p.x == 4 end)
same(pool:AddParticle(6, 0).extra1, 0)
list()
noted("3, 5, 6")
pool:Apply(function() pool:Clear() return true end)
pool:AddParticle(7, 0)
list()
noted("7")

--- a particle's fields
loadSprites()
local p = particle.NewPool2D("ball"):AddParticle(0, 0, 0, 0, 5, 2, 3)
gives("2 3 5 nil nil lstg.Color(255, 255, 255, 255)", p.sx, p.sy, p.speed, p.z, p.u, p.color)
same(math.floor(p.angle * 1000), 1570)
set(p, { speed = 2, color = Color(1, 2, 3, 4), timer = -1 })
p.a, p.r = 256 + 7, -1
gives("2 4294967295 lstg.Color(7, 255, 3, 4)", p.vy, p.timer, p.color)
p.angle = math.pi / 2
gives("0 1", p.vx, p.vy)
fails("Attempted to set an invalid particle index.", set, p, { z = 1 })
fails("number expected", set, p, { x = {} })

--- a textured particle has a region, and a 2D one takes its scale from y and rot
loadSprites()
local pool = particle.NewTexPool2D("atlas")
local p = pool:AddParticle(8, 4, 24.9, 12, 100, 50)
gives("8 4 16 8 100 50 50 50", p.u, p.v, p.w, p.h, p.x, p.y, p.sx, p.sy)
p.u = 10
p.h = 2
gives("16 2", p.w, p.h)
same(set(particle.NewTexPool3D("atlas"):AddParticle(8, 4, 24, 12, 0, 0, 0), { u = 10 }).w, 14)
gives("lstg.Vector2(50, 90)", pool:AddParticle(0, 0, 1, 1, 100, 50, 90).scale)
same(particle.NewTexPool3D("atlas"):AddParticle(0, 0, 1, 1, 0, 0, 0).scale, Vector2(0.01, 0.01))

--- bad arguments
loadSprites()
fails("can't find sprite 'none'", particle.NewPool2D, "none")
fails("can't find texture 'ball'", particle.NewTexPool3D, "ball")
fails("invalid blend mode 'hue'", particle.NewPool2D, "ball", "hue")
fails("a size from 1 to 65535 expected", particle.NewPool2D, "ball", "", 65536)
local pool = particle.NewPool2D("ball")
fails("particle.ParticlePool2D expected", pool.Update, particle.NewPool3D("ball"))
fails("function expected", pool.Apply, pool)
pool:AddParticle(0, 0)
fails("yield across", coroutine.wrap(function() pool:Apply(coroutine.yield) end))
