import { describe, expect, it } from "vitest";
import { sampleCurve } from "../../../runtime/project/tuning/curves";
import { writeFiles } from "../../support/files";
import { inspected, marked } from "./inspectionHarness";

const WITH_FUTURE = { isAlwaysShown: false, showsPath: false, showsFuture: true };

/** The first and last point of each path. */
function endsOf(paths: Float32Array) {
  const each = paths
    .join()
    .split(/,NaN,NaN,?/)
    .filter(Boolean);
  return each
    .map((path) => path.split(",").map((value) => Math.round(Number(value)) + 0))
    .map((values) => [...values.slice(0, 2), ...values.slice(-2)]);
}

describe("the future of all bullets", () => {
  const sketch = (speed: number) => ({
    "main.lua": `function main()
      New(enemy, "lantern", 0, 110, INFINITE)
      New(bullet, "dot", "red", 0, 100, ${speed}, 0)
      task.Wait(30)
      New(bullet, "dot", "red", -50, 100, 1, 90)
      task.Wait(INFINITE)
    end`,
  });

  it("is where they then go, follows a reload, and leaves the run as it is", async () => {
    const { ask, session, folder, step, stateHash, objectsOf } = await inspected(sketch(1), 10);
    await ask.setFocus(WITH_FUTURE);
    const before = await stateHash();
    const [slow] = endsOf((await ask.predictFuture()).future);
    expect(slow[2] - slow[0]).toBe(60);
    expect([await stateHash(), session.timeline.length]).toEqual([before, 10]);

    writeFiles(folder, sketch(2));
    await session.reload(["main.lua"]);
    const paths = endsOf((await ask.predictFuture()).future);
    await step(60);
    const bullets = await Promise.all(
      (await objectsOf("bullet")).map(({ serial }) => ask.inspect(serial, [])),
    );
    const places = bullets.map(({ object }) =>
      ["x", "y"].map((axis) => Math.round(Number(object.properties.find(({ name }) => name === axis).text))),
    );
    expect(paths.map((path) => path.slice(2))).toEqual(places);
    expect(paths[0][2] - paths[0][0]).toBe(120);
  });
});

describe("the track of a move", () => {
  const POINTS = [
    [-80, 60],
    [40, 0],
    [100, 140],
    [0, -30],
  ];
  const files = {
    "main.lua": `function main()
      local boss = New(enemy, "lantern", 10, 20, INFINITE)
      task.New(boss, function()
        task.MoveTo(-100, 120, 20, MOVE_DECEL) -- first
        task.Wait(500)
        ${["Bezier", "CR", "Basis2"].map((curve) => `boss.x, boss.y = 0, 0 task.${curve}MoveTo(96, 0, ${POINTS}) -- ${curve}`).join("\n")}
        if false then task.MoveTo(0, 0, 9) end -- never
      end)
      task.Wait(INFINITE)
    end`,
  };
  const siteOf = (mark: string) => {
    const { file, line } = marked(files, mark);
    return { file, firstLine: line, lastLine: line };
  };
  const closeTo = (points) => points.map((point) => point.map((value) => expect.closeTo(value, 3)));

  it("starts where the object was, also long after the move, and is the curve that is drawn", async () => {
    const { ask, session } = await inspected(files, 600);
    const first = await ask.findMoveTrack(siteOf("first"));
    expect([first[0], first.at(-1)]).toEqual(
      closeTo([
        [10, 20],
        [-100, 120],
      ]),
    );
    for (const curve of ["Bezier", "CR", "Basis2"]) {
      const track = await ask.findMoveTrack(siteOf(curve));
      expect(Math.hypot(...track[0])).toBeLessThan(0.2);
      expect(track.slice(1)).toEqual(closeTo(sampleCurve(curve, [[0, 0], ...POINTS]).slice(1)));
    }
    expect(await ask.findMoveTrack(siteOf("never"))).toBeUndefined();
    expect([session.timeline.position, session.timeline.length]).toEqual([600, 600]);
  });
});
