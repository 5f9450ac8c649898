-- Formatting, parsing and arithmetic.

print("ball" .. 4 / 2, 0xFFFFFFFF, 4e9 + 1, ("%d"):format(3.7), 2 ^ 53, -0.0, 1 / 0, -1 / 0, 0 / 0)
print(1e14, 1e15, 123456789012345, 100000000000005, 0.1, 1 / 3, 1e-5, 0.0001, 5e-324, 1.7976931348623157e308)
print(9999999999999.96, 1234567890123.45, 0.99999999999999994, 1200.5, 0.00012, 99.999999999999999, -2.5e-4)
print(5 % 3, -5 % 3, 5 % -3, 5.5 % 0.1, 5 % (1 / 0), 5 % 0, 2 ^ -1, (-8) ^ (1 / 3), 0 ^ 0, 10 ^ 15, 10 ^ 22)
print("10" + 5, "0x10" * 2, " 1e1 " - 1, -"2", 10 .. 20, 1.5 .. "")

for _, text in ipairs { "", " ", "1", " 1 ", "1 2", "1e", "1e+3", ".5", "5.", ".", "0x", "0x.8p1", "0xAp-1", "-0x10",
  "0b101", "0b", "0b2", "inf", "-Infinity", "nan", "1f", "1\0", "1e309", "1e-400", "+-1", "1LL", "1e99999999999",
  "0x1.00000000000008000001", "0x1p-1074", "0x1.8p-1074", "0x1p1024", "9007199254740993", "00012", "\t\n1\r" } do
  print(("%q"):format(text), tonumber(text) and ("%.17g"):format(tonumber(text)))
end
print(tonumber("ff", 16), tonumber("0xff", 16), tonumber("-z", 36), tonumber("8", 8), tonumber(11, 2), tonumber("", 2))
print(tonumber(nil), tonumber({}), tonumber(true))
check(tonumber)
check(tonumber, "1", 99)
check(tonumber, {}, 2)

local values = { 0, -0.0, 0.5, 1.5, 2.5, -1.125, 9.9995, 255, 1e-5, 123456.789, 2 ^ 53, -2 ^ 63, 2 ^ 63, 1e21, 1e100, 5e-324, 1 / 0, 0 / 0 }
for directive in ("d 5d -5d 05d +d .3d .0d u x #x X #o 08.3x e .0e #.0e E f .0f .2f 012.3f #.0f g .3g #g G .17g .99f a .2a A"):gmatch("%S+") do
  local row = {}
  for i, value in ipairs(values) do
    row[i] = ("%" .. directive):format(value)
  end
  print(directive, table.concat(row, "|"))
end
