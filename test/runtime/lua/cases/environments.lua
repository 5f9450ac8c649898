-- Environments, loading and modules.

local function make() return function() return value end end
local before = make()
setfenv(make, { value = "inner" })
value = "global"
print(before(), make()(), getfenv(make).value, getfenv(print) == _G, getfenv(0) == _G, getfenv() == _G)

local function switch()
  local print = print
  setfenv(1, { value = "switched" })
  print(value)
end
switch()
check(setfenv, print, {})
check(getfenv, 50)

coroutine.wrap(function()
  setfenv(0, { value = "thread" })
  local chunk = loadstring("return value")
  coroutine.yield(chunk)
end)()
print(loadstring("return value")())

local pieces = { "return ", 1, " + ", "2" }
print(load(function() return table.remove(pieces, 1) end)())
print(load("return value", "name", "t", { value = "given" })(), load("return ...")(1, 2))
print(load("x = ", "=named"))
print(load("x = ", "@file.lua"))
print(load("x = \n\n"))
print(load("return 1", "name", "b"))
print(select(2, load(function() return {} end)):match("reader[^\n]*"))
print(select(2, load(function() error("in reader") end)):match("[^\n]*"))
print(loadfile("no such file"))
check(dofile, "no such file")
check(load, true)

local shared = 1
local function original(x) return x, shared end
print(loadstring(string.dump(original))("copy"))
check(string.dump, print)

package.path, package.cpath = "./?.absent;?/init.absent", "./?.so"
package.preload.plain = function(...) print("loading", ...) end
package.preload.circular = function() return (require "circular") end
package.preload["old.style"] = function(name)
  module(name, package.seeall)
  answer = tostring(42)
end
print(require "plain", require "plain", require("old.style").answer, old.style._NAME, old.style._PACKAGE, answer)
check(require, "circular")
check(function() require "no.module" end)
check(module, "value.x")
table.insert(package.loaders, function(name) return function() return name .. "!" end end)
print(require "custom", package.searchpath("a.b", "?.x;;y/?"))
