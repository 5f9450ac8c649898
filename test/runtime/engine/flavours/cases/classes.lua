--- calling an xclass makes its methods members [x]
local base = xclass()
base.size = 3
function base:grow() return "grown" end
local derived = xclass(base)
function derived:init(x) self.x, self.vx = x, 2 note(self:grow()) end
RegisterClasses()
local o = derived(10)
noted("grown")
gives("nil nil true nil", o.size, o.init, isProperty(o, "A", 1), New(base).grow)
function derived:late() end
same(derived(0).late, nil)
ObjFrame()
same(o.dx, 12)

--- only xclass passes the flags on [x]
local solid, plain, flat = xclass(object3d), Class(xclass(object3d)), xclass()
RegisterClasses()
gives("true true", isProperty(New(object3d), "z", 1), isProperty(solid(), "z", 1))
gives("false false false", isProperty(New(plain), "z", 1), isProperty(New(plain), "A", 1), isProperty(flat(), "z", 1))

--- a class defined after registration must be registered by hand [x]
RegisterClasses()
local late = xclass()
fails("invalid luastg game class", late)
fails("invalid luastg game class", New, late)
RegisterGameClass(late)
same(IsValid(late()), true)

--- a sketch runs on the core scripts
local walker = Class(object)
function walker:frame() note(self.timer) end
InitAllClass()
New(walker)
FrameFunc() FrameFunc()
noted("0, 1")
