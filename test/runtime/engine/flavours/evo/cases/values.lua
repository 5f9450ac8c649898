-- Vectors, matrices and rectangles. The expected values follow Evo's LW_Type.cpp and Core/Type.hpp, faults included.

--- a vector holds 32-bit floats, by name and by index
local v = Vector3(0.1, 2, 3)
same(v.x, 0.100000001490116119384765625)
v[1], v.z = 16777217, "5"
gives("16777216 2 5", v[1], v[2], v[3])
gives("lstg.Vector3(16777216, 2, 5)", v)
gives("nil 4", Vector4(1, 2, 3, 4)[4], Vector4(1, 2, 3, 4).w)
fails("Vector2 index out of bounds: 3", function() return Vector2(1, 2)[3] end)
fails("Invalid index key.", function() return Vector2(1, 2).z end)
fails("Invalid index key.", function() return Vector2(1, 2).length end)
fails("number expected, got no value", Vector2)

--- a vector's operators treat a number as Evo does
local v = Vector2(2, 8)
gives("lstg.Vector2(3, 9) lstg.Vector2(3, 9) lstg.Vector2(4, 16)", v + 1, 1 + v, 2 * v)
gives("lstg.Vector2(1, 7) lstg.Vector2(1, 7)", v - 1, 1 - v)
gives("lstg.Vector2(2, 0.5) lstg.Vector2(0.5, 2)", v / 4, 4 / v)
gives("lstg.Vector2(1, 2) lstg.Vector2(4, 64)", v / Vector2(2, 4), v * v)
gives("true false", v == Vector2(2, 8), v == Vector2(2, 7))
fails("attempt to perform arithmetic", function() return -v end)
fails("lstg.Vector2 expected", function() return v + Vector3(1, 2, 3) end)

--- a vector's methods
local v = Vector2(0, 4)
gives("5 11 3", Vector2(3, 4):Length(), Vector2(1, 2):Dot(Vector2(3, 4)), Vector4(1, 2, 0, 2):Length())
same(math.floor(v:Angle() + 0.5), 90)
gives("lstg.Vector2(0, 1) 4", v:Normalized(), v.y)
v:Normalize().y = 7
gives("1 lstg.Vector3(0, 0, 0)", v.y, Vector3(0, 0, 0):Normalized())

--- a matrix multiplies a vector
local v = Matrix3(2, 0, 0, 0, 3, 0, 0, 0, 4) * Vector3(1, 2, 3)
gives("2 6 12", v.x, v.y, v.z)

--- a larger matrix moves a vector as a point
same(Vector2(1, 2) * Matrix3(1, 0, 10, 0, 1, 20, 0, 0, 1), Vector2(11, 22))
same(Vector3(1, 2, 3) / Matrix4(1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0, 0, 0, 1), Vector3(0, 1, 2))

--- copy
for _, value in ipairs({ Vector4(1, 2, 3, 4), Matrix2(1, 2, 3, 4), Rect(1, 2, 3, 4) }) do
    gives("true false", value.copy == value, rawequal(value.copy, value))
end

--- the numbers of a Matrix2 are rows, and those of the larger ones columns
gives("lstg.Matrix2(1,3|2,4)", Matrix2(1, 2, 3, 4))
same(Matrix2(1, 2, 3, 4), Matrix2(Vector2(1, 3), Vector2(2, 4)))
local m = Matrix3(1, 2, 3, 4, 5, 6, 7, 8, 10)
gives("lstg.Vector3(4, 5, 6) lstg.Vector3(2, 5, 8)", m * Vector3(0, 1, 0), Vector3(0, 1, 0) * m)
m[1].x = 9
m[3] = Vector3(0, 0, 1)
gives("lstg.Matrix3(1,2,3|4,5,6|0,0,1)", m)
gives("lstg.Matrix2(7,15|10,22)", Matrix2(1, 2, 3, 4) * Matrix2(1, 2, 3, 4))
gives("lstg.Matrix2(0.5,2|1,4) lstg.Matrix2(2,0.5|1,0.25)", Matrix2(1, 2, 4, 8) / 2, 2 / Matrix2(1, 2, 4, 8))
gives("lstg.Matrix2(0,2|1,3)", 1 - Matrix2(1, 2, 3, 4))

--- only a Matrix4 has its true inverse, and a Matrix2 has no transpose
local m2, m3 = Matrix2(1, 2, 3, 4), Matrix3(1, 0, 0, 2, 1, 0, 3, 4, 2)
local m4 = Matrix4(2, 0, 0, 0, 1, 1, 0, 0, 0, 3, 4, 0, 5, 6, 7, 1)
gives("-2 2 8", m2:Determinant(), m3:Determinant(), m4:Determinant())
same(m2:Transpose(), m2)
same(m2:Inverse(), Matrix2(-2, 1.5, 1, -0.5))
same(m3 * m3:Inverse():Transpose(), Matrix3(1, 0, 0, 0, 1, 0, 0, 0, 1))
same(m4 / m4, Matrix4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1))
same(m4 / (m4 * Vector4(1, 2, 3, 4)), Vector4(1, 2, 3, 4))

--- a rectangle
local r = Rect(0, 10, 40, 30)
gives("0 10 40 30 30", r.l, r.t, r.r, r.b, r[4])
gives("40 20 2 lstg.Vector2(20, 20) lstg.Vector2(40, 10)", r.width, r.height, r.ratio, r.center, r.rt)
gives("lstg.Vector2(0, 30)", r:GetPointInside(Vector2(-5, 99)))
gives("lstg.Rect(1, 12, 41, 32) lstg.Rect(1, 12, 41, 32)", r + Vector2(1, 2), r - Vector2(1, 2))
r.width = 10
same(r, Rect(15, 10, 25, 30))
r.center = Vector2(0, 0)
same(r, Rect(-5, -10, 5, 10))
r.dimension, r.lb = Vector2(2, 4), Vector2(7, 8)
fails("Invalid index key.", function() r.ratio = 1 end)
fails("Invalid index key.", function() return r.IsPointInside end)
fails("Rect cannot add with numbers.", function() return 1 + r end)

--- an object's vectors are copies, and _accel reads vy
local o = spawn({ _pos = Vector2(1, 2), _vel = Vector2(3, 4), _accel = Vector2(5, 6), _scale = Vector2(7, 8) })
o._pos.x = 9
gives("1 2 3 4 5 6 7 8", o.x, o.y, o.vx, o.vy, o.ax, o.ay, o.hscale, o.vscale)
gives("lstg.Vector2(1, 2) lstg.Vector2(3, 4) lstg.Vector2(5, 4) lstg.Vector2(7, 8)", o._pos, o._vel, o._accel, o._scale)
fails("lstg.Vector2 expected", set, o, { _scale = 2 })
same(set(o, { scale = 2 }).scale, 2)

--- a number that is copied into a colour has red and blue swapped, and argb is signed
local color = Color(0xFF102030)
gives("16 48 -15720400", color.r, color.b, color.argb)
color.argb = 0x80102030
gives("128 48 32 16", color:ARGB())
color:ARGB(0x01020304)
gives("1 4 3 2", color:ARGB())
