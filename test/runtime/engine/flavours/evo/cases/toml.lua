-- The `toml` module, which is toml.lua 0.4.0.

--- it is no global
gives("nil function", toml, type(require("toml").decode))

--- decode
local document = require("toml").decode('\239\187\191"名" = "é"\r\n[a]\r\nb = [1, 2.5, true, { __proto__ = 0x10 }]')
gives("é 1 2.5 true 16", document["名"], document.a.b[1], document.a.b[2], document.a.b[3], document.a.b[4].__proto__)

--- a syntax error is a table
local ok, failure = pcall(require("toml").decode, "a = 1\nb = ")
gives("false 2 string", ok, failure.begin.line, type(failure.reason))

--- dates are userdata, or tables on request
local toml = require("toml")
local text = "d = 2024-02-29\nt = 07:30:00.25\nm = 1979-05-27T00:32:00-07:30"
local document = toml.decode(text)
gives("2024-02-29 07:30:00.25 1979-05-27T00:32:00-07:30", document.d, document.t, document.m)
gives("userdata 29 250000000 -450", type(document.d), document.d.day, document.t.nanoSecond, document.m.timeOffset.minutes)
gives("true true", document.d == toml.Date.new(2024, 2, 29), document.d < toml.Date.new(2024, 10, 1))
local plain = toml.decode(text, { temporalTypesAsUserData = false })
gives("table 27 32", type(plain.m), plain.m.date.day, plain.m.time.minute)
local moment = toml.DateTime.new(document.d, toml.Time.new(10, 0, 0, 0), toml.TimeOffset.new(0, 0))
same(toml.encode({ m = moment }), "m = 2024-02-29T10:00:00Z")

--- encode
local toml = require("toml")
same(toml.encode({ b = { 1, 2 }, a = "é", f = print, t = { x = 0.5 } }), 'a = "é"\nb = [ 1, 2 ]\n\n[t]\nx = 0.5')
fails("a key should be a string, not a number", toml.encode, { 1 })
local loop = {}
loop.loop = loop
fails("a table holds itself", toml.encode, loop)
same(cjson.decode(toml.toJSON("a = [1, 2]")).a[2], 2)
same(toml.toYAML({ a = { 1, { b = "x" } }, c = {} }), 'a:\n  - 1\n  -\n    b: "x"\nc: {}')

--- files
local toml = require("toml")
toml.encodeToFile({ old = true }, "a.toml")
toml.encodeToFile({ new = true }, { file = "a.toml", overwrite = true })
local document = toml.decodeFromFile("a.toml")
gives("nil true", document.old, document.new)
gives("false table", pcall(toml.decodeFromFile, "none"), type(select(2, pcall(toml.decodeFromFile, "none"))))
