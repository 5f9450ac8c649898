import { describe, expect, it } from "vitest";
import { DiskFiles } from "../../../host/disk/diskFiles";
import { shapesOf } from "../../../runtime/session/frames/laserNodes";
import { ObjectIndex } from "../../../runtime/session/frames/objectIndex";
import { temporaryFolder } from "../../support/temporaryFolder";
import { PROJECT, SKETCH } from "./harness";
import { inPicture, inspected, marked } from "./inspectionHarness";

const GAME = {
  "main.lua": `
beam = Class(object)
function main()
    New(enemy, "luna", 0, 100, INFINITE)
    New(bullet, "rice", "red", 8, 100, 0, 0) -- still
    local mover = New(bullet, "rice", "blue", -150, 0, 1, 0) -- mover
    local bar = New(beam)
    bar.x, bar.y, bar.a, bar.b, bar.rect, bar.rot, bar.group = 100, -50, 60, 2, true, 45, GROUP_INDES
    task.Wait(20)
    print("turn")
    mover.vx, mover.vy = 0, 1
end`,
};
const [BOSS, STILL, MOVER, BAR] = [3, 4, 5, 6];
const NO_FOCUS = { isAlwaysShown: false, showsPath: false };

describe("picking", () => {
  it("finds the nearest object whose picture or hitbox is under the pointer", async () => {
    const { ask } = await inspected(GAME, 1);
    const at = async (x: number, y: number) => (await ask.pick(inPicture(x, y)))?.serial;
    expect([await at(9, 101), await at(-8, 100), await at(135, -15)]).toEqual([STILL, BOSS, BAR]);
    // The bar is turned, so it is neither level with its centre nor across from it.
    expect([await at(140, -50), await at(135, -85)]).toEqual([undefined, undefined]);
  });

  it("finds an object where it was, in the past", async () => {
    const { ask, session } = await inspected(GAME, 60);
    await session.goTo(10);
    expect(await ask.pick(inPicture(-140, 0))).toMatchObject({
      serial: MOVER,
      className: "bullet",
      spawn: marked(GAME, "mover"),
    });
  });

  it("finds a bent laser's object by its body, while the laser is tested for hits", async () => {
    const source = `
      snake = Class()
      function snake:init() self.data, self.y, self.vx = BentLaserData(), 50, 5 end
      function snake:frame()
          self.data:Update(self, 30, 8)
          if self.timer < 25 then self.data:CollisionCheck(player.x, player.y) end
      end
      function main() New(snake) end`;
    const { ask, step } = await inspected({ "main.lua": source }, 20);
    expect(await ask.pick(inPicture(20, 50))).toMatchObject({ className: "snake", x: 100 });
    await step(7);
    expect(await ask.pick(inPicture(20, 50))).toBeUndefined();
  });

  it("outlines a straight laser of THlib's as its script tests it, while it is harmful", async () => {
    const source = `
      laser = Class()
      function laser:init()
          self.x, self.y, self.rot, self.group = 10, -100, 90, GROUP_INDES
          self.l1, self.l2, self.l3, self.w, self.dw, self.alpha = 20, 100, 40, 16, 0, 0.5
      end
      function laser:frame() self.alpha = self.timer < 5 and 0.5 or 1 end
      function main() New(laser) end`;
    const { ask, step, session } = await inspected({ "main.lua": source }, 3);
    const parts = async () => {
      const { objects, laserNodes } = await ask.setFocus({ ...NO_FOCUS, isAlwaysShown: true });
      const objectIndex = new ObjectIndex(objects);
      return [...shapesOf(objectIndex, laserNodes)].slice(objectIndex.count);
    };
    await step(7);
    expect(await parts()).toMatchObject([
      { shape: "triangle", x: 10, y: -90, a: 10, b: 8, rot: expect.closeTo(1.5 * Math.PI) },
      { rect: true, x: 10, y: -30, a: 50, b: 8, rot: expect.closeTo(0.5 * Math.PI) },
      { shape: "triangle", x: 10, y: 40, a: 20, b: 8, rot: expect.closeTo(0.5 * Math.PI) },
    ]);
    expect(await ask.pick(inPicture(15, 10))).toMatchObject({ className: "laser" });
    await session.goTo(3);
    expect(await parts()).toEqual([]);
  });

  it("goes through the view that the objects were drawn in", async () => {
    const project = {
      "config.json": "{}",
      "main.lua": `
        local function nothing() end
        GameInit, FrameFunc = nothing, nothing
        lstg.ChangeVideoMode(640, 480, true, false)
        local dot = lstg.New({ is_class = true, default_function = 126 })
        dot.x, dot.y, dot.a, dot.b = 5, 5, 0.1, 0.1
        function RenderFunc()
            lstg.BeginScene()
            lstg.SetViewport(320, 640, 0, 240)
            lstg.SetOrtho(-10, 10, -10, 10)
            lstg.ObjRender()
            lstg.SetViewport(0, 640, 0, 480)
            lstg.SetOrtho(0, 640, 0, 480)
            lstg.EndScene()
        end`,
    };
    const { ask } = await inspected(project, 1, { settings: PROJECT });
    expect(await ask.pick([560 / 640, 300 / 480])).toMatchObject({ x: 5, y: 5 });
    expect(await ask.pick([5 / 640, 475 / 480])).toBeUndefined();
  });
});

describe("a scene", () => {
  it("is sent only when there is something to draw, with each object's true shape", async () => {
    const { ask } = await inspected(GAME, 1);
    expect(await ask.setFocus(NO_FOCUS)).toBeUndefined();
    const scene = await ask.setFocus({ ...NO_FOCUS, isAlwaysShown: true });
    expect(scene?.bounds).toEqual({ left: -224, right: 224, bottom: -256, top: 256 });
    expect(scene && new ObjectIndex(scene.objects).find(BAR)).toMatchObject({
      a: 60,
      b: 2,
      rect: true,
      group: 5,
      rot: Math.fround(Math.PI / 4),
    });
  });

  it("lights up what a line spawned", async () => {
    const { ask } = await inspected(GAME, 1);
    const scene = await ask.setFocus({ ...NO_FOCUS, line: marked(GAME, "still") });
    expect(scene?.lit.map((index) => new ObjectIndex(scene.objects).at(index).serial)).toEqual([STILL]);
    expect(await ask.setFocus({ ...NO_FOCUS, line: { file: "other.lua", line: 5 } })).toBeUndefined();
  });

  it("has the selection's past, and a future that has not been played yet", async () => {
    const { ask, seen, step } = await inspected(GAME, 10);
    const { path } = (await ask.setFocus({ ...NO_FOCUS, selection: MOVER, showsPath: true })) ?? {};
    expect(path?.past).toEqual(Array.from({ length: 10 }, (_, i) => [-140 - i, 0]));
    const end = async () => (await ask.predictPath())?.path?.future.at(-1);
    // It turns in frame 21, at x = -130, and the path runs to frame 130.
    expect(await end()).toEqual([-130, 110]);
    expect([seen.status.length, seen.output]).toEqual([10, ""]);

    await step();
    expect([await end(), seen.games]).toEqual([[-130, 111], 1]);
    await ask.edit(MOVER, "self.vx = 2");
    expect(await end()).toEqual([-121, 111]);
  });
});

it("lists resources with the part of the texture that each shows", async () => {
  const { ask } = await inspected(
    {
      "main.lua": `LoadTexture("sheet", "lstg/core/atlas.png") LoadAnimation("spin", "sheet", 8, 16, 10, 20, 2, 1, 3)`,
    },
    1,
  );
  const spin = (await ask.listResources()).find(({ name }) => name === "spin");
  expect(spin).toMatchObject({
    kind: "animation",
    pool: "stage",
    detail: "10×20, 2 frames",
    file: "lstg/core/atlas.png",
    picture: { interval: 3, frames: [{ region: { x: 8, y: 16 } }, { region: { x: 18, y: 16 } }] },
  });
  expect(String.fromCharCode(...ask.assetSource(spin?.asset ?? 0).bytes.slice(1, 4))).toBe("PNG");
});

it("lists models among the resources", async () => {
  const settings = { ...SKETCH, missingAssets: "placeholder" };
  const { ask } = await inspected({ "main.lua": `lstg.LoadModel("ship", "ship.glb")` }, 1, { settings });
  expect(await ask.listResources()).toContainEqual(expect.objectContaining({ kind: "model", name: "ship" }));
});

it("charges a frame's time to the innermost class and callback", async () => {
  // The clock moves only when a script reads a file, so each such call costs exactly 1 ms.
  let now = 0;
  const game = {
    tick: "",
    "main.lua": `
      local function spend(ms) for _ = 1, ms do LoadTextFile("tick") end end
      spark, gun = Class(), Class()
      function spark:init() spend(2) Del(self) end
      function spark:del() spend(1) end
      function gun:frame() spend(3) New(spark) spend(1) end
      function gun:render() spend(5) end
      function main() New(gun) New(gun) end`,
  };
  const disk = new DiskFiles(temporaryFolder(game));
  const files = Object.assign(Object.create(disk), {
    read: (path: string) => (path === "tick" && now++, disk.read(path)),
  });
  const { ask, step } = await inspected(game, 10, { host: { files, now: () => now } });
  const rows = [
    {
      name: "gun",
      milliseconds: 18,
      parts: [
        { name: "render", milliseconds: 10, calls: 2 },
        { name: "frame", milliseconds: 8, calls: 2 },
      ],
    },
    {
      name: "spark",
      milliseconds: 6,
      parts: [
        { name: "init", milliseconds: 4, calls: 2 },
        { name: "del", milliseconds: 2, calls: 2 },
      ],
    },
  ];
  const replayed = await ask.profile();
  expect(replayed).toMatchObject({ frames: 9, lastFrame: 10, milliseconds: 24 });
  expect(replayed?.rows.slice(0, 2)).toMatchObject(rows);

  ask.profileLive(true);
  await step(3);
  expect(ask.profileLive(false)?.rows.slice(0, 2)).toMatchObject(rows);
  await step(3);
  expect(ask.profileLive(false)).toBeUndefined();
});
