-- Objects come and go by the hundred, which makes the engine move them in memory. Each keeps in its members
-- what its properties should be, and a list in Lua has the order in which the passes should meet them.
local alive, met, born = {}, {}, 0

local function meet(object)
    met[#met + 1] = object.number
end

local function metInOrder(objects)
    local expected = {}
    for i, object in ipairs(objects) do
        expected[i] = object.number
    end
    same(table.concat(met, " "), table.concat(expected, " "))
    met = {}
end

local function those(isWanted)
    local found = {}
    for _, object in ipairs(alive) do
        found[#found + 1] = isWanted(object) and object or nil
    end
    return found
end

local Bullet = class({ frame = meet, render = meet })
local Wall = class({ colli = function(_, other) meet(other) end })

local function add()
    born = born + 1
    local object = set(New(Bullet), { x = born, vx = 1, a = 1, b = 1, group = 1 + born % 2, layer = born % 3 })
    set(object, { number = born, age = 0, life = 1 + born * 37 % 50, img = "image" .. born % 2, bound = false })
    if born % 5 == 0 then
        -- Reading the id makes the table's items, and a metatable of its own takes it off the quick way.
        object.id = object[2]
        setmetatable(object, born % 10 == 0 and set({}, getmetatable(object)) or getmetatable(object))
    end
    -- This store is half done while the object moves.
    object.task = coroutine.wrap(function()
        while true do
            object.hscale = coroutine.yield()
        end
    end)
    object.task()
    alive[#alive + 1] = object
end

LoadTexture("atlas", "atlas.png")
LoadImage("image0", "atlas", 0, 0, 8, 8, 1, 1)
LoadImage("image1", "atlas", 8, 0, 8, 8, 1, 1)
set(New(Wall), { group = 3, a = 1e6, b = 1e6, bound = false })

function FrameFunc()
    for _ = 1, 6 do
        add()
    end
    ObjFrame()
    metInOrder(alive)
    local odd = those(function(object) return object.number % 2 == 1 end)
    CollisionCheck(3, 2)
    metInOrder(odd)
    for _, object in ObjList(2) do
        meet(object)
    end
    metInOrder(odd)
    for _, object in ipairs(alive) do
        object.age = object.age + 1
        object.task(object.age)
        gives(("%d %d image%d"):format(object.number + object.age, object.age, object.number % 2), object.x, object.hscale, object.img)
        same(object.id, object.id and object[2])
        if object.age == object.life then
            Del(object)
        end
    end
    UpdateXY()
    AfterFrame()
    alive = those(function(object) return object.age < object.life end)
    same(GetnObj(), #alive + 1)
end

function RenderFunc()
    BeginScene()
    ObjRender()
    EndScene()
    local byLayer = those(function() return true end)
    table.sort(byLayer, function(p, q)
        return p.number % 3 * 1e6 + p.number < q.number % 3 * 1e6 + q.number
    end)
    metInOrder(byLayer)
    print(born)
end
