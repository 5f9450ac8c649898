-- find, match, gmatch and gsub.

local texts = { "", "hello world", "key = 12.5; f(a(b)c)", "\0a\255", "THE (quick) fox" }
local patterns = { "", "o", "^h", "d$", "%a+", "%d+%.?%d*", "(%w+) = (%S+)", "()o()", "%b()", "%f[%w]%w+", "[^%s]-%s", "[a-f%]]",
  "(l)%1", ".-", ".*", "x?", "%z", "[%z\255]", "%u%l*", "%p", "a$b", "[]]", "[^]]+", "[a-]", "%g+", "\0a", "^", "(a*(.)%w(%s*))" }
for _, text in ipairs(texts) do
  for _, pattern in ipairs(patterns) do
    local found = {}
    for a, b in text:gmatch(pattern) do
      found[#found + 1] = a .. (b or "")
    end
    print(pattern, text:find(pattern))
    print(table.concat(found, "|"), text:gsub(pattern, "<%0>"), text:match(pattern, -5))
  end
end

print(("a.b"):find(".", 1, true), ("abc"):find("", 10), ("abc"):find("b", -1), ("abc"):match("()", 10))
print(("abc"):gsub("%w", "%1%%", 2), ("abc"):gsub("", "-"), ("abc"):gsub("b", 1.5), ("abc"):gsub("b", "%"), ("abc"):gsub(".", "x", 0))
print(("a b c"):gsub("%w", { a = 1, b = false }))
print(("a b"):gsub("%w", setmetatable({}, { __index = function(_, key) return key:upper() end })))
print(("k=v, x=y"):gsub("(%w)=(%w)", function(k, v) return k ~= "x" and v:gsub(".", "%0%0") .. k end))
print(("aaa"):gsub("^a", string.upper))

for _, pattern in ipairs { "(", ")", "%", "[a", "%b", "%f", "%1", "(a%1)", ("(a)"):rep(33), "x[" } do
  check(string.match, ("a"):rep(40), pattern)
end
check(string.match, ("a"):rep(300), ("a?"):rep(300))
check(string.gsub, "a", "a", "%2")
check(string.gsub, "a", "a", true)
check(string.gsub, "a", "a", function() return {} end)
