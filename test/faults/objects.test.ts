import { describe, expect, test } from "vitest";
import { bootGame, ENGINE_NAMES, failureOf } from "../runtime/engine/harness";

const CLASS = "local class = { is_class = true, default_function = 126 }";

describe.each(ENGINE_NAMES)("on %s", (engine) => {
  test("a full pool names the line that failed, and the line that filled it", () => {
    const main = `${CLASS}
      for _ = 1, 32760 do lstg.New(class) end
      for _ = 1, 9 do lstg.New(class) end`;
    const { message, position } = failureOf(() => bootGame(engine, { "main.lua": main }));
    expect(message).toContain("exhausted. Of its 32768 objects, 32760 were made at main.lua:2.");
    expect(position).toEqual({ file: "main.lua", line: 3 });
  });

  test("a position of NaN is reported once for each line that makes such objects, and the game goes on", () => {
    const main = `${CLASS}
      local unbound = lstg.New(class) unbound.bound, unbound.vy = false, math.sqrt(-1)
      local sound = lstg.New(class) sound.bound, sound.x = false, 1 / 0
      function FrameFunc()
        lstg.New(class).x = 0 / 0
        lstg.ObjFrame() lstg.BoundCheck() lstg.AfterFrame()
      end`;
    const { game, step, logged } = bootGame(engine, { "main.lua": main });
    for (let frame = 0; frame < 130; frame++) step();
    expect(logged.map((line) => /^warning: (.*): the position .* NaN/.exec(line)?.[1])).toEqual([
      "main.lua:5",
      "main.lua:2",
    ]);
    expect(game.objectCount).toBe(2);
  });
});
