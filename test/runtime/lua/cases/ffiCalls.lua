-- What scripts need round a call of a C function: handles, wide integers, bit fields and callbacks.

local ffi = require "ffi"
ffi.cdef [[
  size_t strlen(const char *text);
  size_t length(const char *) __asm__("strlen");
  int __cdecl strcmp(const char a[], const char *b), strncmp(const char *, const char *, size_t);
  char *strcpy(char *, const char *), *strcat(char *, const char *), *strncpy(char *, const char *, size_t);
  char *strchr(const char *, int), *strrchr(const char *, int);
  void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), free(void *);
  void *memmove(void *, const void *, size_t), *memset(void *, int, size_t);
  int memcmp(const void *, const void *, size_t);
  static inline int twice(int x) { if (x) { return 2 * x; } }
  typedef union { struct { uint32_t low, high; }; uint64_t whole; void *handle; } large;
  struct flags { char tag; unsigned on : 1, mode : 3; int delta : 5; unsigned : 0; bool last : 1; unsigned wide : 32; };
  typedef int (__stdcall *callback)(uint8_t, double);
]]
local C = ffi.C

local text = ffi.new("char[16]")
C.strcat(C.strcpy(text, "ab/"), "c/d")
print(ffi.string(text), tonumber(C.strlen(text)), C.length("abc") == 3, type(C.strlen), C.strlen == C.strlen)
print(C.strcmp("a", "b") < 0, C.strcmp("ab", "a") > 0, C.strcmp("a", "a"), C.strncmp("abc", "abd", 2), C.memcmp("a\0b", "a\0c", 3) < 0)
print(ffi.string(C.strchr(text, 47)), ffi.string(C.strrchr(text, 47)), C.strchr(text, 120) == nil, C.strchr(text, 0) - text)
C.strncpy(text, "x", 3)
C.memmove(text + 1, text, 4)
print(("%q"):format(ffi.string(text, C.strlen("123456"))), select("#", C.free(nil)))
local list = ffi.cast("int *", C.memset(C.calloc(2, 4), 1, 4))
list = ffi.cast("int *", C.realloc(list, 12))
list[2] = 7
print(list[0], list[1], list[2])
C.free(list)
check(function() C.strlen() end)
check(function() C.strlen("a", "b") end)
check(function() C.malloc("many") end)
check(function() return C.undeclared end)
check(ffi.cdef, "int broken(unknown x);")

-- C numbers beside Lua's.
local FALSE, zero, one = ffi.cast("int", 0), 0, 1
print(FALSE == 0, 0 == FALSE, FALSE ~= 0, FALSE == zero, one == FALSE, FALSE == nil, FALSE == false, FALSE == "0", text == 0)
print(loadstring("local a, b = ... return a == 0, 0 ~= a, a == b, b == a, a == {}, {} == b")(FALSE, zero))
print(FALSE == zero and "same" or "other", FALSE ~= one and "other" or "same", coroutine.wrap(function() return zero == FALSE end)())

-- Pointers as numbers.
local INVALID = ffi.cast("void *", -1)
print(INVALID == ffi.cast("void *", -1), INVALID == ffi.cast("void *", 1), INVALID == nil, ffi.cast("intptr_t", INVALID) == -1)
print(ffi.cast("void *", 0) == nil, tonumber(ffi.cast("int", nil)), ffi.cast("uintptr_t", INVALID), ffi.cast("char *", 16) + 1 == ffi.cast("char *", 17))
local address = ffi.cast("uintptr_t", text)
print(ffi.cast("char *", address + 1) == text + 1, ffi.cast("char *", address)[0], tonumber(ffi.cast("uintptr_t", text + 5) - address))
local large = ffi.new("large")
large.handle = INVALID
print(large.low, large.high, large.whole, large.handle == INVALID)
large.whole = 40
print(large.handle == ffi.cast("void *", 40))

-- Integers beyond a double.
large.low, large.high = 0x7689C001, 0x01DA3C45
local time = large.whole
large.whole = time + 2
print(time, large.whole, large.low, time < large.whole, time == large.whole - 2, tonumber((time - 116444736000000000) / 10000000))
print(ffi.new("int64_t", 3) ^ 39, ffi.new("int64_t", -7), ffi.new("uint64_t", 0) - 1, -time, tonumber(time % 10), ffi.new("int", 1) / 0)
print(tonumber(ffi.cast("uint16_t", time)), tonumber(ffi.new("int", -7) / 2), tonumber(ffi.new("int", -7) % 2), tonumber(ffi.new("int", 2) * 1.9))

local flags = ffi.new("struct flags", { 1, 1, 9, -3, true, 0xFFFFFFFF })
flags.mode = 6
print(ffi.sizeof(flags), flags.on, flags.mode, flags.delta, flags.last, flags.wide, ffi.cast("uint32_t *", flags)[0])

print(ffi.typeof("$ *", ffi.typeof "int"), ffi.sizeof(ffi.typeof("$[$]", large, 3)), ffi.sizeof("int[?]", ffi.new("int", 2)))
ffi.errno(5)
print(ffi.errno(6), ffi.errno())

local callback = ffi.cast("callback", function(byte, real) return byte + real end)
local holder = ffi.new("struct { callback run; }", { callback })
print(callback(257, 2.9), holder.run(1, 1))
callback:set(function() return -1 end)
print(holder.run(1, 1))
callback:free()
