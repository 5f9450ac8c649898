-- BULLETS shots against as many targets, all on the move in one field. Prints how many hits there were, and a
-- sum that depends on their order, which must be the same on every engine.
BULLETS = BULLETS or 2000
REPORT_AT = REPORT_AT or 200

local SHOTS, TARGETS = 1, 2
local hits, sum, frame, seed = 0, 0, 0, 1

--- A whole number below `limit`, as those are exact in any engine's precision.
local function random(limit)
    seed = seed * 16807 % 2147483647
    return seed % limit
end

local function init(self, group, id)
    self.group, self.id, self.a, self.b = group, id, 2.15, 2.15
    self.x, self.y = random(384), random(448)
end

local function drift(self)
    self.y = (self.y + self.id % 5) % 448
end

local function colli(self, other)
    hits, sum = hits + 1, (sum * 31 + self.id * 7 + other.id) % 1000003
end

local function nothing() end
local Body = { init, nothing, drift, nothing, colli, nothing, is_class = true }

function GameInit()
    for id = 1, BULLETS do
        lstg.New(Body, SHOTS, id)
        lstg.New(Body, TARGETS, id * 3)
    end
end

function FrameFunc()
    lstg.ObjFrame()
    lstg.CollisionCheck(SHOTS, TARGETS)
    frame = frame + 1
    if frame == REPORT_AT then
        print(("crossfire hits=%d sum=%d"):format(hits, sum))
    end
    return false
end

function RenderFunc() end
