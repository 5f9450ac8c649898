-- The math and bit libraries.

for name in ("abs ceil floor sqrt exp log log10 sin cos tan asin acos atan sinh cosh tanh deg rad modf frexp"):gmatch("%w+") do
  for _, x in ipairs { 0, -0.0, 0.5, -1, 3.7, -3.7, 1000, 1e-310, 1 / 0, -1 / 0, 0 / 0 } do
    print(name, x, math[name](x))
  end
end
print(math.ceil(-0.3), math.ceil(-0.5), math.ceil(-0.7), math.ceil(-0.9999))
print(math.pi, math.huge, math.log(8, 2), math.log(1000, 10), math.ldexp(1, -1074), math.ldexp(3, 1.9), math.fmod(-5, 3), math.fmod(1, 0))
print(math.min(0 / 0, 1), math.min(1, 0 / 0), math.max(3, "4", 2), math.min(0, -0.0), math.atan2(-0.0, -1), math.pow(2, 0.5))
check(math.min)
check(math.max, 1, nil)
check(math.floor, "x")

print(("%.17g %.17g"):format(math.random(), math.random()))
for _, seed in ipairs { 0, 1, -5.5, 1e300, 20240229, -0.8652559794322651 } do
  math.randomseed(seed)
  print(("%.17g"):format(math.random()), math.random(100), math.random(-3, 3), math.random(2 ^ 40), math.random(0))
end
check(math.random, nil)

for _, x in ipairs { 0, 1, -1, 1.5, 2.5, 0xFFFFFFFF, 2 ^ 31, 2 ^ 40 + 7, -2 ^ 35 - 1, "0x12345678" } do
  print(bit.tobit(x), bit.bnot(x), bit.band(x, 0xF0F0F0F0, -2), bit.bor(x, 8), bit.bxor(x, 5, 3), bit.bswap(x))
  print(bit.lshift(x, 33), bit.rshift(x, 4), bit.arshift(x, 4), bit.rol(x, 12), bit.ror(x, 0), bit.tohex(x), bit.tohex(x, -3))
end
check(bit.band)
