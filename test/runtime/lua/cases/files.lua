-- io and os.

local path = os.tmpname()
local file = assert(io.open(path, "wb"))
print(file:write("first\n", 12.5, " 0x10 rest\r\n\0\255\n\nlast"), file:seek(), file:read())
print(io.type(file), file:close(), io.type(file), tostring(file), io.type(1))
check(file.read, file)
check(file.read, 1)

file = assert(io.open(path, "rb"))
print(file:read("*l", "*n", "*n", 2, "*L"))
print(file:read(0), file:read("*n", "*l"))
print(file:read("*a"), file:read("*a"), file:read(0), file:read(1), file:read())
print(file:seek("set", 2), file:read(3), file:seek("end", -2), file:seek("cur", -99))
print(file:write("x"))
check(file.read, file, "*x")
check(file.seek, file, "middle")
file:close()

file = assert(io.open(path, "r+"))
file:write("FIR")
file:seek("end", 2)
file:write("!")
file:close()
file = assert(io.open(path, "a"))
file:write("appended")
file:close()
for line, rest in io.lines(path, "*l", "*a") do print(("%q %q"):format(line, rest)) if rest == "" then break end end

io.output(path)
io.write("a b\n", 7)
io.close()
check(io.write, "closed")
io.output(io.stdout)
io.input(path)
print(io.read(2, "*l", "*n"))
print(io.stdout:close())

file = io.tmpfile()
file:write("1\n2\n")
file:seek("set")
for number in file:lines("*n") do print(number) end

print(os.rename(path, path .. ".moved"), os.remove(path .. ".moved"))
print(io.open("no such file"))
print(os.remove("no such file"))
check(io.lines, "no such file")

for _, time in ipairs { 0, 951825600, 1609459199, 1704067200, 4102444800 } do
  print(os.date("!%a %A %b %B %c|%C %d %D %e %F %g %G %H %I %j %m %M %p %r %R %S %T %u %U %V %w %W %x %X %y %Y %z %%", time))
  local date = os.date("*t", time)
  print(date.wday, date.yday, date.isdst, os.time(date) == time)
end
print(os.time { year = 2024, month = 14, day = "0" }, os.difftime(5.9, 2), os.getenv("NO_SUCH_VARIABLE"), os.setlocale())
check(os.time, { year = 2024 })

file = assert(io.open(path, "w"))
print(file:setvbuf("full"), file:write("kept"), file:flush(), io.open(path):read("*a"), io.flush())
print(file:close(), os.remove(path), type(gcinfo()), select("#", jit.flush()))
