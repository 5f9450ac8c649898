-- C data, as games use it.

local ffi = require "ffi"
ffi.cdef [[
  // Line and /* block */ comments.
  typedef struct vector { double x, y; } vector;
  enum { LIMIT = 1 << 2, NEXT };
  static const int TWICE = LIMIT * 2;
  typedef union { uint32_t argb; struct { uint8_t b, g, r, a; }; float real; } colour;
  struct vertex { char tag; vector at; colour tint[LIMIT]; short grid[2][3]; bool on; struct vertex *next; };
  struct buffer { int length; float items[?]; };
  #pragma pack(push, 1)
  struct tight { char a; int b; };
  #pragma pack(pop)
  typedef void (__stdcall *callback)(void *context, int (*inner)(void));
  int __stdcall MessageBoxA(void *window, const char *text, const char *title, unsigned int kind);
]]
print(ffi.sizeof "struct vertex", ffi.alignof "struct vertex", ffi.offsetof("struct vertex", "on"), ffi.sizeof "struct tight")
print(ffi.sizeof("int[?]", 5), ffi.sizeof("struct buffer", 3), ffi.sizeof "void", ffi.sizeof "callback", ffi.C.NEXT, ffi.C.TWICE)
print(ffi.typeof "vector", ffi.typeof "int[2][3]", ffi.typeof "vector *", ffi.typeof "uint8_t[?]", ffi.new "vector")

local Vector
local methods = { length = function(self) return math.sqrt(self.x ^ 2 + self.y ^ 2) end }
Vector = ffi.metatype("vector", {
  __index = methods,
  __add = function(a, b) return Vector(a.x + b.x, a.y + b.y) end,
  __mul = function(a, b) return type(a) == "number" and Vector(a * b.x, a * b.y) or b * a end,
  __unm = function(a) return -1 * a end,
  __len = function(a) return a:length() end,
  __eq = function(a, b) return ffi.istype(Vector, b) and a.x == b.x and a.y == b.y end,
  __lt = function(a, b) return #a < b end,
  __tostring = function(a) return a.x .. "," .. a.y end,
  __call = function(a, key) return a[key] end,
})
local v = Vector(3, 4)
print(type(v), v:length(), #v, v + Vector { x = 1 }, v * 2, -v, v == Vector(v), v == {}, v < 6, v "y", getmetatable(v))
print(ffi.istype("vector", v), ffi.istype("colour", v), ffi.istype(Vector, {}), ffi.typeof(v) == Vector)

local vertex = ffi.new("struct vertex", { at = { 1, 2 }, tint = { { 0x80FF0000 } }, on = true })
local at = vertex.at
at.x, vertex.tag, vertex.grid[1][2], vertex.next = 9, 200, 70000.9, vertex
print(vertex.at, vertex.tag, vertex.grid[1][2], vertex.on, vertex.tint[3].r, vertex.tint[0].a, vertex.next.at.y)
vertex.at, vertex.next, vertex.tint[0].real = v, nil, 0.1
print(at, vertex.next == nil, vertex.tint[0].argb, vertex.tint[0].real)

local numbers, same = ffi.new("int[?]", 4, { 1, 2 }), ffi.new("double[3]", 7)
local pointer = numbers + 1
print(numbers[0], numbers[3], same[2], pointer[0], pointer[-1], pointer - numbers, pointer == numbers + 1, pointer > numbers)
print(ffi.cast("uint8_t *", numbers)[4], ffi.sizeof(numbers), tonumber(ffi.cast("uint8_t", 300)), tonumber(ffi.new("int", 5) * 2))

local bytes = ffi.new("char[8]", "abc")
print(ffi.string(bytes), ffi.string(bytes, 2), ffi.new("struct buffer", 2, 2).length)
ffi.fill(bytes, 7, 120)
ffi.copy(bytes + 1, "yz", 2)
print(ffi.string(bytes))
ffi.copy(bytes, "end")
print(ffi.string(bytes), ffi.string(ffi.cast("const char *", "text") + 1))

check(function() return vertex.absent end)
check(function() vertex.absent = 1 end)
check(function() v.x = "text" end)
check(function() return vertex + vertex end)
check(function() vertex() end)
check(ffi.new, "int[2]", 1, 2, 3)
check(ffi.new, "unknown")
check(ffi.cdef, "struct vector { int x; };")
check(ffi.metatype, "vector", {})

-- A declaration that fails leaves no packing behind.
print((pcall(ffi.cdef, "#pragma pack(1)\n oops")))
print(ffi.sizeof("struct { char c; int i; }"))

local number = ffi.new("complex", 3, 4)
ffi.metatype(ffi.typeof "complex", { __mul = function(a, b) return ffi.new("complex", a.re * b.re - a.im * b.im, 2 * a.re * b.im) end })
print(ffi.sizeof "complex", ffi.istype("complex", number), (number * number).re, (number * number).im)
