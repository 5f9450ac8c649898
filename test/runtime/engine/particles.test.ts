import { describe, expect, test } from "vitest";
import { bootGame, ENGINE_NAMES, failureOf, picture, quad } from "./harness";
import prelude from "./prelude.lua";

// Expected values are worked from LuaSTG Sub's ResourceParticleImpl.cpp.

/** Where the first particle of seed 41 starts, from that engine's generator compiled on its own. */
const [X, Y] = [-1.7633, 0.1223];

/** Each float holds a quarter of its offset. */
const PSI = Buffer.alloc(128);
for (let offset = 8; offset < 128; offset += 4) PSI.writeFloatLE(offset / 4, offset);
PSI.writeUInt32LE(7 << 16, 0);
PSI.writeInt32LE(90, 4);
PSI.writeUInt32LE(1, 28);

const SET_UP = `loadSprites() SetViewport(0, 9, 0, 9) SetScissorRect(0, 9, 0, 9)
  function define(changes)
    local definition = { emission = 60, lifetime = -1, lifetime_min = 9, lifetime_max = 9, size_begin = 1, size_end = 1,
      blend = "add", color_begin = { 1, 1, 1, 1 }, color_end = { 1, 1, 1, 1 } }
    LoadPS("p", setmetatable(set(definition, changes or {}), { __index = function() return 0 end }), "ball", 3, 5)
  end
  function emitter(changes) define(changes) return ParticleSystemData("p") end
  --- An emitter with one newborn particle, and no more to come.
  function single(changes, ...)
    local e = emitter(changes)
    e:Update(1 / 60, ...)
    e:SetActive(false)
    return e
  end`;

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  const boot = (code: string) =>
    bootGame(
      engine,
      {
        "main.lua": `${SET_UP} ${code}`,
        "atlas.png": picture(64, 32),
        "a.psi": PSI,
        "cut.psi": PSI.subarray(0, 100),
      },
      { evalSource: prelude },
    );
  const check = (code: string) => expect(boot(`${code} print(checks > 0)`).printed).toEqual(["true"]);
  const draw = (code: string) =>
    boot(`function RenderFunc() BeginScene() ${code} EndScene() end`).step().drawList;
  const near = (numbers: number[]) => numbers.map((number) => expect.closeTo(number, 2));

  test("a .psi file gives every setting", () => {
    check(`LoadPS("p", "a.psi", "ball") local e = ParticleSystemData("p")
      for _, setting in ipairs {
        { e.getLifetime, e.setLifetime, 8 }, { e.getLifeMin, e.setLifeMin, 12 },
        { e.getLifeMax, e.setLifeMax, 16 }, { e.getDirection, e.setDirection, 20 },
        { e.getSpread, e.setSpread, 24 }, { e.getSpeedMin, e.setSpeedMin, 32 },
        { e.getSpeedMax, e.setSpeedMax, 36 }, { e.getGravityMin, e.setGravityMin, 40 },
        { e.getGravityMax, e.setGravityMax, 44 }, { e.getRadialAccelMin, e.setRadialAccelMin, 48 },
        { e.getRadialAccelMax, e.setRadialAccelMax, 52 }, { e.getTangentialAccelMin, e.setTangentialAccelMin, 56 },
        { e.getTangentialAccelMax, e.setTangentialAccelMax, 60 }, { e.getSizeStart, e.setSizeStart, 64 },
        { e.getSizeEnd, e.setSizeEnd, 68 }, { e.getSizeVar, e.setSizeVar, 72 },
        { e.getSpinStart, e.setSpinStart, 76 }, { e.getSpinEnd, e.setSpinEnd, 80 },
        { e.getSpinVar, e.setSpinVar, 84 }, { e.getColorVar, e.setColorVar, 120 },
        { e.getAlphaVar, e.setAlphaVar, 124 },
      } do
        local get, set, offset = unpack(setting)
        same(get(e), offset / 4)
        set(e, 0.5)
        same(get(e), 0.5)
      end
      gives("add+alpha 90 true 22 29", e:getRenderMode(), e:GetEmission(), e:getRelative(), e:getColorStart(true).r, e:getColorEnd(true).a)
      gives('2 lstg.ParticleSystem("p") 41', ParticleSystemData("p"):getLifetime(), tostring(e), e:getSeed())
      e:setColorEnd(Color(0x80FF0000)) same(e:getColorEnd(), Color(0x80FF0000))`);
  });

  test("emission carries its fraction, up to 500 particles", () => {
    check(`local e = emitter { emission = 6 }
      for _, count in ipairs { 1, 3, 4 } do e:Update(0.25) same(e:GetAliveCount(), count) end
      e:SetEmission(1e6) e:Update() same(e:GetAliveCount(), 500)`);
  });

  test("an emitter's lifetime ends, unless it is placed each step", () => {
    check(`local e = emitter { lifetime = 1, emission = 2, lifetime_min = 0.75, lifetime_max = 0.75 }
      for i = 1, 4 do e:Update(0.5, 0, 0) end
      gives("true 2", e:isActive(), e:GetAliveCount())
      e:Update(0.5)
      gives("false 1", e:isActive(), e:GetAliveCount())`);
  });

  test.each([
    ["starts near the emitter", "single({}, 10, 20)", [10 + X, 20 + Y]],
    [
      "leaves against the rotation",
      "single({ speed_min = 8, speed_max = 8, direction = 45 }, 0, 0, 90)",
      [X, Y - 8],
    ],
    ["falls up", "single { gravity_min = 4, gravity_max = 4 }", [X, Y + 4]],
    [
      "is pushed away",
      `single { radial_min = ${Math.hypot(X, Y)}, radial_max = ${Math.hypot(X, Y)} }`,
      [2 * X, 2 * Y],
    ],
    [
      "is pushed round",
      `single { tangential_min = ${Math.hypot(X, Y)}, tangential_max = ${Math.hypot(X, Y)} }`,
      [X - Y, Y + X],
    ],
    [
      "follows the direction under the new behaviour",
      "emitter { speed_min = 8, speed_max = 8, direction = 90 } e:SetOldBehavior(false) e:Update() e:SetActive(false)",
      [X + 8, Y],
    ],
  ])("a particle %s", (_, create, [x, y]) => {
    expect(quad(draw(`e = ${create} e:Update(1) e:Render(1)`)).xy.slice(0, 2)).toEqual(near([x - 8, y + 8]));
  });

  test("size, spin and colour run to their ends, whatever the global scale", () => {
    const list = draw(`e = single { size_end = 3, angle_end = 180, color_end = { 0, 0.5, 1.5, 0 } }
      e:Update(4.5) SetImageScale(7) e:Render(0.5)`);
    expect(quad(list).xy.slice(0, 4)).toEqual(near([X - 8, Y - 8, X - 8, Y + 8]));
    expect([quad(list).rgba[0], list.commands.at(-1)]).toMatchObject([
      "7fbfff7f",
      { blend: { target: "add" } },
    ]);
  });

  test.each(["ObjFrame()", "ObjFrame(2)"])("%s steps an object's emitter", (pass) => {
    check(`define { lifetime = 0.02 } local o = spawn { img = "p" }
      gives("p 3 5 60", o.img, o.a, o.b, ParticleGetEmission(o))
      for i = 1, 3 do ${pass} end
      ParticleStop(o) ${pass} same(ParticleGetn(o), 3)
      ParticleFire(o) ParticleSetEmission(o, 120) ${pass} same(ParticleGetn(o), 5)
      o.img = "p" same(ParticleGetn(o), 5)
      o.img = "ball" gives("0 0", ParticleGetn(o), ParticleGetEmission(o))`);
  });

  test("an object draws its particles with their own paint, or that of its render class", () => {
    const plain =
      draw(`define { color_begin = { -1, 0, 0, 1 } } local o = spawn { img = "p", vx = 5, hscale = 2 }
      ObjFrame() SetParState(o, "mul+rev", 255, 1, 2, 3) DefaultRenderFunc(o)`);
    expect(quad(plain).xy.slice(0, 2)).toEqual(near([5 + X - 16, Y + 8]));
    expect([quad(plain).rgba[0], plain.commands.at(-1)]).toMatchObject([
      "010203ff",
      { blend: { target: "rev" } },
    ]);
    const own = draw(
      `define() local o = spawn({ img = "p", _r = 0 }, { [".render"] = true }) ObjFrame() DefaultRenderFunc(o)`,
    );
    expect([quad(own).rgba[0], own.commands.at(-1)]).toMatchObject([
      "00ffffff",
      { blend: { target: "alpha" } },
    ]);
  });

  test("rc is a render class's emitter, for as long as the object has it", () => {
    check(`define() same(spawn { img = "p" }.rc, nil)
      local o = spawn({ img = "p" }, { [".render"] = true })
      local first = o.rc
      first:SetEmission(7) gives("7 true", ParticleGetEmission(o), o[4] == first)
      o.img = nil same(o.rc, nil) fails("invalid particle system instance.", first.isActive, first)
      o.img = "p" local second = o.rc
      ResetPool() same(rawget(o, 4), nil) fails("invalid particle system instance.", second.isActive, second)`);
  });

  test("an emitter keeps its texture when the pool lets go", () => {
    expect(boot("e = emitter() RemoveResource('global')").step().assets).toMatchObject([{ kind: "texture" }]);
  });

  test.each([
    [
      "LoadPS('p', 'cut.psi', 'ball')",
      "file='cut.psi', img='ball'): it has 100 bytes, and a particle file has 128.",
    ],
    ["LoadPS('p', 'none.psi', 'ball')", "file='none.psi', img='ball'): there is no such file."],
    ["LoadPS('p', 'a.psi', 'none')", "img='none'): there is no such sprite."],
    ["LoadPS('p', { emission = 1 }, 'ball')", "number expected for 'lifetime', got nil"],
    ["ParticleSystemData('ball')", "particle system 'ball' not found."],
  ])("%s fails", (code, message) => {
    expect(failureOf(() => boot(code)).message).toContain(message);
  });
});
