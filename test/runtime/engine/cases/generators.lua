--- the twentieth draw after seed 12345 is that of the generator's C++ source
local draws = {
    splitmix64 = 870168704, xoshiro128p = 683663108, xoshiro128pp = 1470617176,
    xoshiro128ss = 1132640307, xoroshiro128p = 3406834553, xoroshiro128pp = 3418502171,
    xoroshiro128ss = 3310232695, xoshiro256p = 1345934867, xoshiro256pp = 2652896120,
    xoshiro256ss = 142951786, xoshiro512p = 4116157256, xoshiro512pp = 2582130911,
    xoshiro512ss = 2694347391, xoroshiro1024s = 2043573891, xoroshiro1024pp = 1755186472,
    xoroshiro1024ss = 2677858424, pcg32_oneseq = 1718823568, pcg32_fast = 362747734,
    pcg64_oneseq = 1304397266, pcg64_fast = 313269490, jsf32 = 3925939320,
    jsf64 = 2658670505, sfc32 = 360583236, sfc64 = 1875066115,
}
for name, draw in pairs(draws) do
    local generator = require("random")[name]()
    generator:seed(12345)
    for _ = 1, 19 do generator:integer(0xFFFFFFFF) end
    gives(name .. " " .. draw, name, generator:integer(0xFFFFFFFF))
end

--- a copy and a restored generator carry on alike
for name, create in pairs(random) do
    local generator = create()
    generator:Seed(7)
    generator:Float(0, 1)
    local copy, restored = generator:clone(), create()
    same(tostring(generator), "random." .. name)
    same(generator.serialize == nil, name:find("^[js][sf][fc]") ~= nil)
    if generator.serialize then
        gives("false true", restored:deserialize("other-1"), restored:deserialize(generator:serialize()))
        same(restored:number(), generator:clone():number())
    end
    gives(generator:Int(1, 1e9) .. " 7", copy:Int(1e9, 1), copy:GetSeed())
end

--- ranges include both ends and nothing else
for _, generator in ipairs({ random.xoshiro128p(), random.pcg32_fast(), random.sfc64() }) do
    local seen = {}
    for _ = 1, 200 do
        seen[generator:integer(-1, 2) + 2] = "x"
        local number = generator:number(-3, -2)
        same(number >= -3 and number <= -2 and math.abs(generator:sign()) == 1, true)
    end
    gives("xxxx nil", table.concat(seen), seen[0])
end
