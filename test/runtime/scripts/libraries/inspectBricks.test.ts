import { expect, test } from "vitest";
import { inspected } from "../../session/inspectionHarness";

const GAME = {
  "main.lua": `
    local logic = require("lstg.logic")
    cart = Class(object)
    InitAllClass()
    local bricks = logic.bricks(New(cart))
    bricks:add("push", logic.actuator.motion({ dx = 1 }))
    bricks:link(bricks:add("soon", logic.sensor.delay({ frames = 2 })), bricks:add("go", logic.controller("and")), "push")
    player.bricks = { sensors = { {} } }`,
};

test.each([
  [2, [false, false, false]],
  [3, [true, true, true]],
  [4, [false, false, true]],
])("the inspector shows bricks, their links, and which fired in frame %i", async (frame, fired) => {
  const { report } = await inspected(GAME, frame);
  expect((await report("cart")).bricks).toMatchObject([
    { name: "soon", kind: "delay sensor", links: ["go"], fired: fired[0], isOn: frame > 2 },
    { name: "go", kind: "and controller", links: ["push"], fired: fired[1], isOn: frame > 2 },
    { name: "push", kind: "motion actuator", links: [], fired: fired[2] },
  ]);
  expect((await report("player_class")).bricks).toEqual([]);
});

test("the inspector's Suspend stops an object's bricks until it is resumed", async () => {
  const { ask, report, step } = await inspected(GAME, 4);
  const { serial } = await report("cart");
  const firedAfter = async (edit: string) => {
    await ask.edit(serial, edit);
    await step(3);
    return (await report("cart")).bricks[2];
  };
  expect(await firedAfter("suspend(true)")).toMatchObject({ fired: false, isSuspended: true });
  expect(await firedAfter("suspend(false) assert(self.x == 2)")).toMatchObject({
    fired: true,
    isSuspended: false,
  });
});
