import { describe, expect, test } from "vitest";
import { bootGame } from "../../engine/harness";
import { wav } from "../../formats/soundFiles";
import { printed, runSketch } from "../sketch/runSketch";

const PRELUDE = `local kit = require("lstg.kit") local vec, audio, gfx, input = kit.vec, kit.audio, kit.gfx, kit.input `;
const run = (body: string, options?: Parameters<typeof printed>[1]) =>
  printed(PRELUDE + body, { ...options, engine: "compiled" });

test("vectors", () => {
  const body = `
    local v, w = vec(1, 2, 3), vec({ 3, 2, 1 })
    for _, each in ipairs({ ("%d,%d,%d"):format(v.x, v.y, v.z), v + w, v - w, v * 2, v * w, -v, v:len(), v:norm(), v:cross(w) }) do
      print(each)
    end
    print(2 * v / 4, -vec(), vec():norm(), v == vec(v))`;
  expect(run(body)).toEqual([
    "1,2,3",
    "(4, 4, 4)",
    "(-2, 0, 2)",
    "(2, 4, 6)",
    "10",
    "(-1, -2, -3)",
    "3.7416573867739",
    "(0.267261, 0.534522, 0.801784)",
    "(-4, 8, -4)",
    "(0.5, 1, 1.5) (0, 0, 0) (0, 0, 0) true",
  ]);
});

test("settings come from defaults, then the file, then the arguments", () => {
  const body = `
    local c = kit.configure({ lives = 3, speed = 2, name = "a", loud = true, level = 1 })
    print(c.lives, c.speed, type(c.name), c.loud, c.level, c.extra, speed)
    kit.DEBUG("%d left", c.lives)
    c.debug = false
    kit.DEBUG("hidden")
    kit.warn("careful")`;
  const files = { "config.lua": "speed = speed * 2\nconfig.level = 7\nreturn { extra = 'x' }" };
  const args = ["level=9", "--name=12", "loud=false", "--debug", "stray words"];
  expect(run(body, { files, args })).toEqual(["3 4 string false 9 x nil", "sketch.lua:4: 3 left", "careful"]);
});

test("bindings.lua runs at the end of start-up, and bound functions hear of presses and releases", () => {
  const files = {
    "bindings.lua": `
      print("bound", ready)
      input.bind("Q", function(down) print("Q", down, stage.timer) end)
      input.bind(input.id.W, function() input.unbind("Q") end)`,
  };
  expect(run("ready = true", { files, frames: 9, keys: "Q@2-3,W@5,Q@7" })).toEqual([
    "bound true",
    "Q true 1",
    "Q false 3",
  ]);
});

describe("binary data", () => {
  const data = Buffer.alloc(41);
  let at = data.writeInt16LE(-2);
  for (const value of [1.5, -2, 2 ** -140]) at = data.writeFloatLE(value, at);
  at = data.writeInt32LE(-70000, at);
  at = data.writeFloatLE(-Infinity, at);
  at = data.writeDoubleLE(0.1, at);
  at = data.writeUInt32LE(4e9, at);
  data.write("\xff\xff..abc", at, "latin1");
  const files = { "data.bin": data };

  test("is read from a file and from a string", () => {
    const body = `
      local file = kit.binfile(io.open("data.bin", "rb"))
      local n, v = file:binread("hv")
      print(n, v.x, v.y, v.z == 2 ^ -140, file:seek())
      local rest = file:read("*a")
      print(kit.unpack("if", rest))
      print(kit.unpack("d I bB 2x 3s", rest, 8))
      print(unpack({ "Lua's own" }))`;
    expect(run(body, { files })).toEqual([
      "-2 1.5 -2 true 14",
      "-70000 -inf",
      "0.1 4000000000 -1 255 abc",
      "Lua's own",
    ]);
  });

  test("that is short is an error with its offset", () => {
    const body = `local file = kit.binfile(io.open("data.bin", "rb")) file:binread("30x")\nfile:binread("2iv")`;
    expect(runSketch(PRELUDE + body, { files }).error?.message).toBe(
      "sketch.lua:2: the data is too short: 'v' at offset 38 needs 12 bytes, and has 3",
    );
  });
});

describe("audio", () => {
  const files = { "beep.wav": wav(0.1) };
  const SPY = `
    for _, name in ipairs({ "PlaySound", "StopSound" }) do
      local call = lstg[name]
      lstg[name] = function(...) print(name, ...) call(...) end
    end
    audio.load("beep", "beep.wav")`;

  test("overlaps, pans, fades, stops and frees", () => {
    const body = `${SPY}
      local first = audio.play("beep", 65535, 0, 0)
      audio.play3d("beep", vec(-120, 160, 0), 65535, 0)
      audio.stop(first)
      audio.play("beep", 13107, 32767)
      audio.stop(first)
      audio.free("beep")
      print(#select(2, EnumRes(5)))`;
    expect(run(body, { files })).toEqual([
      "PlaySound kit:beep:1 1 0",
      "PlaySound kit:beep:2 0.5 -0.6",
      "StopSound kit:beep:1",
      "PlaySound kit:beep:1 0.2 1",
      "StopSound kit:beep:2",
      "StopSound kit:beep:1",
      "0",
    ]);
  });

  test("repeats as often as it is told to", () => {
    expect(run(`${SPY} audio.play("beep", nil, nil, 2)`, { files, frames: 60 })).toHaveLength(3);
  });

  test("is played by a logic brick", () => {
    const body = `${SPY}
      local logic = require("lstg.logic")
      local bricks = logic.bricks(stage)
      bricks:add("beep", logic.actuator.sound({ name = "kit:beep:1", volume = 0.5 }))
      bricks:link(bricks:add("now", logic.sensor.always()), bricks:add("go", logic.controller("or")), "beep")`;
    expect(run(body, { files, frames: 3 })).toEqual(["PlaySound kit:beep:1 0.5 0"]);
  });
});

describe("gfx", () => {
  /** Prints each quad's corners, and the colour of its first. */
  const draw = (setUp: string, placement = "") =>
    run(
      `local model
      function lstg.RenderTexture(_, _, ...)
        local corners = {}
        for i, v in ipairs({ ... }) do corners[i] = ("%.0f,%.0f,%.0f"):format(v[1] + 0.01, v[2] + 0.01, v[3] + 0.01) end
        print(table.concat(corners, " "), (...)[6]:ARGB())
      end
      local function triangle(material)
        local vertices = { { 0, 0, 0 }, { 0, 1, 0 }, { 1, 0, 0 } }
        return gfx.model({ vertices = vertices, faces = { { { index = 1, material = material }, { index = 2 }, { index = 3 } } } })
      end
      gfx.light = { direction = vec(0, 0, 1), color = { 0.6, 0.6, 0.6 }, ambient = { 0.2, 0.2, 0.2 } }
      ${setUp}
      function RenderFunc()
        BeginScene()
        gfx.begin_scene({ eye = vec(0, 0, -5), target = vec() })
        gfx.draw(model ${placement})
        gfx.end_scene()
        EndScene()
      end`,
    );

  test.each([
    ["{ color = { 1, 0.5, 0 }, alpha = 0.2 }", "51 204 102 0"],
    ["{ color = { 0, 0, 0 }, specular = { 1, 0, 0 } }", "255 153 0 0"],
    [
      "{ flags = gfx.MATERIAL_FULL, ambient = { 1, 0, 0 }, diffuse = { 0, 1, 0 }, emission = { 0, 0, 1 } }",
      "255 51 153 255",
    ],
  ])("lights the material %s", (material, color) => {
    expect(draw(`model = triangle(gfx.material(${material}))`)).toEqual([`0,0,0 0,1,0 1,0,0 1,0,0 ${color}`]);
  });

  test("moves a model, and turns it away from the light", () => {
    expect(draw("model = triangle()", ", vec(5, 0, 0), 90")).toEqual([
      "5,0,0 5,1,0 5,0,-1 5,0,-1 255 51 51 51",
    ]);
  });

  test("frees a texture after its handle's finaliser has run", () => {
    const body = `
      local handle = gfx.texture({ width = 1, height = 1, data = "rgb" })
      getmetatable(handle.sentinel).__gc()
      print(CheckRes(1, handle.name))
      function main() print(CheckRes(1, handle.name)) end`;
    expect(run(body)).toEqual(["stage", "nil"]);
  });

  test("frees the texture of a collected handle", () => {
    const main = `${PRELUDE}
      local function make() return gfx.texture({ width = 1, height = 1, data = "rgb" }) end
      local dropped = make().name
      kept = make()
      LoadImage("sprite", make().name, 0, 0, 1, 1)
      function main() task.Wait() collectgarbage() while true do print(CheckRes(1, dropped)) task.Wait() end end`;
    const { step, printed } = bootGame("compiled", { "main.lua": main }, { sketch: "main.lua" });
    const [dropped] = step().assets.slice(-3);
    expect([step(), step(), step()].flatMap(({ assets }) => assets)).toEqual([
      { kind: "release", id: dropped.id },
    ]);
    expect(printed).toEqual(["stage", "nil", "nil"]);
  });

  test("makes a texture from pixels, and leaves no file", () => {
    const body = `
      local handle = gfx.texture({ width = 3, height = 2, flags = 0, data = ("rgb"):rep(6) })
      print(GetTextureSize(handle.name))
      handle:free()
      print(CheckRes(1, handle.name), #lstg.FileManager.EnumFiles(""))`;
    expect(run(body)).toEqual(["3 2", "nil 1"]);
  });
});

test.each([
  [`vec(1, "2", 3)`, /made of three numbers/],
  [`vec() + 1`, /attempt to add a vector and a number/],
  [`input.bind("Zed", print)`, /unknown input 'Zed'/],
  [`kit.configure({ lives = 3 })`, /the argument 'lives=many' must give a number/],
  [`kit.unpack("hq", "abcd")`, /unknown code 'q'/],
  [`kit.unpack("hi", "abcd")`, /'i' at offset 2 needs 4 bytes, and has 2/],
  [`kit.binfile(io.open("none.bin"))`, /none.bin: No such file/],
  [`audio.play("none")`, /the sound 'none' is not loaded/],
  [`gfx.texture({ width = 2, height = 2, data = "rgb" })`, /needs 12 bytes of data, got 3/],
  [`gfx.material({ color = "red" })`, /color must be a list of three numbers/],
  [
    `gfx.model({ vertices = { { 0, 0, 0 } }, faces = { { { index = 1 }, { index = 0 }, {} } } })`,
    /face 1: corner 2 needs an index from 1 to 1/,
  ],
  [`gfx.load("none.lua")`, /cannot read 'none.lua'/],
])("refuses %s", (call, message) => {
  const { error } = runSketch(`${PRELUDE}\nlocal _ = ${call}`, { args: ["lives=many"] });
  expect(error?.message).toMatch(/^sketch.lua:2: /);
  expect(error?.message).toMatch(message);
});
