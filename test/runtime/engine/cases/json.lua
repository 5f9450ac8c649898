--- values are written as lua-cjson writes them
same(cjson.encode({ 1, 0.1, 1e15, 1 / 3, true, cjson.null, {} }), "[1,0.1,1e+15,0.33333333333333,true,null,{}]")
same(cjson.encode('a/"\\\n\0\127é'), [["a\/\"\\\n\u0000\u007fé"]])
gives('{"1.5":1} [null,null,3] null', cjson.encode({ [1.5] = 1 }), cjson.encode({ [3] = 3 }), cjson.encode(nil))
local empty = { cjson.empty_array, setmetatable({}, cjson.empty_array_mt), setmetatable({ a = 1 }, cjson.array_mt) }
same(cjson.encode(empty), "[[],[],[]]")

--- what JSON cannot hold is refused
fails("Cannot serialise function: type not supported", cjson.encode, { print })
fails("Cannot serialise boolean: table key must be a number or string", cjson.encode, { [true] = 1 })
fails("Cannot serialise number: must not be NaN or Infinity", cjson.encode, 1 / 0)
fails("Cannot serialise table: excessively sparse array", cjson.encode, { [11] = 1 })
local loop = {}
loop.loop = loop
fails("Cannot serialise, excessive nesting (1001)", cjson.encode, loop)
cjson.encode_max_depth(1e9)
fails("excessive nesting", cjson.encode, loop)

--- text is read with its escapes
local value = require("cjson").decode(' {"a": [1, -2.5e1, null, false], "__proto__": "\\u00e9\\ud83d\\ude00\\n\\/"} ')
gives("1 -25 true false é😀\n/", value.a[1], value.a[2], value.a[3] == cjson.null, value.a[4], value.__proto__)
gives("1 16 1 inf", unpack(cjson.decode("[+1, 0x10, 01, Infinity]")))

--- bad text is named with its place
for text, message in pairs({
    [""] = "value but found T_END at character 1",
    ["[1,]"] = "value but found T_ARR_END at character 4",
    ['{"a" 1}'] = "colon but found T_INTEGER at character 6",
    ["{1:2}"] = "object key string but found T_INTEGER at character 2",
    ["[1 2]"] = "comma or array end but found T_INTEGER at character 4",
    ['{"a":1'] = "comma or object end but found T_END at character 7",
    ["1 2"] = "the end but found T_INTEGER at character 3",
    ["tru"] = "value but found invalid token at character 1",
    ['"abc'] = "value but found unexpected end of string at character 5",
    ['"\\x"'] = "value but found invalid escape code at character 2",
    ['"\\ud800x"'] = "value but found invalid unicode escape code at character 2",
    ["-"] = "value but found invalid number at character 1",
}) do
    fails("Expected " .. message, cjson.decode, text)
end
fails("Found too many nested data structures (1001) at character 1001", cjson.decode, ("["):rep(5000))

--- each copy of the module has its own options
local copy = cjson.new()
gives("true 2 10", copy.encode_sparse_array(true))
gives("3 null", copy.encode_number_precision(3), copy.encode_invalid_numbers("null"))
gives("false false", copy.encode_empty_table_as_object("off"), copy.encode_escape_forward_slash(false))
same(copy.encode({ { [11] = 1 }, math.pi, 0 / 0, {}, "/" }), '[{"11":1},3.14,null,[],"/"]')
same(cjson.encode({ {}, "/" }), '[{},"\\/"]')
copy.decode_array_with_array_mt(true)
same(cjson.encode(copy.decode("[]")), "[]")
copy.decode_invalid_numbers(false)
fails("invalid number", copy.decode, "0x10")
fails("expected integer between 1 and 16", copy.encode_number_precision, 17)
