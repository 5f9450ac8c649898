import { describe, expect, test } from "vitest";
import { bootGame, ENGINE_NAMES, picture, quad } from "./harness";
import prelude from "./prelude.lua";

// Expected values are worked from LuaSTG Sub's GameObjectBentLaser.cpp.

const SET_UP = `loadSprites() SetViewport(0, 9, 0, 9) SetScissorRect(0, 9, 0, 9)
  laser = BentLaserData()
  --- Extends the laser by nodes 4 wide.
  function through(...)
    for i = 1, select("#", ...), 2 do
      local x, y = select(i, ...)
      laser:Update(x, y, 0, 512, 4)
    end
  end
  function points(samples)
    for i, point in ipairs(samples) do samples[i] = point.x .. "," .. point.y .. "@" .. point.rot end
    return table.concat(samples, " ")
  end`;

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  const boot = (code: string) =>
    bootGame(
      engine,
      { "main.lua": `${SET_UP} ${code}`, "atlas.png": picture(64, 32) },
      { evalSource: prelude },
    );
  const draw = (code: string, scale = 1) =>
    boot(
      `function RenderFunc() ${code} laser:Render("atlas", "mul+add", Color(0x80102030), 16, 8, 32, 8, ${scale}) end`,
    ).step().drawList;

  test.each(
    Object.entries({
      "it keeps its length, up to 512": `
        for x = 1, 9 do laser:Update(spawn { x = x }, 4, 1) end
        gives("4 lstg.CurveLaser", #laser, tostring(laser))
        for x = 10, 700 do laser:Update(x, 0, 0, 1000, 1) end
        same(#laser, 512)
        fails("2 nodes or more", laser.Update, laser, 0, 0, 0, 1, 1)`,
      "standing still trims but adds nothing": `
        through(1, 0, 2, 0, 3, 0, 3, 0) same(#laser, 3)
        laser:Update(3, 0, 0, 3, 4) same(#laser, 2)`,
      "only the circles at its nodes hit": `
        through(0, 0) same(laser:CollisionCheck(0, 0), false)
        through(20, 0)
        gives("true false false", laser:CollisionCheck(20, 2), laser:CollisionCheck(20, 2.01), laser:CollisionCheck(10, 0))
        gives("true false", laser:CollisionCheck(10, 0, 0, 8, 1, true), laser:CollisionCheck(10, 0, math.pi / 2, 8, 1, true))
        gives("true false", laser:CollisionCheckWidth(10, 0, 20), laser:CollisionCheckWithWidth(19, 10, 0))
        same(laser:CollisionCheckWithWidth(2, spawn { x = 10, a = 9, b = 9, colli = false }), true)
        laser:SetAllWidth(20) same(laser:CollisionCheck(10, 0), true)`,
      "an inactive node does not hit": `
        through(0, 0) laser:Update(spawn { x = 20 }, 9, 4, 1) same(laser:CollisionCheck(20, 0), false)
        laser:UpdateNode({}, -1, 9, 4) laser:UpdateNode({}, 0, 9, 4, 1)
        gives("true false", laser:CollisionCheck(20, 0), laser:CollisionCheck(0, 0))`,
      "the envelope scales the circles": `
        through(0, 0, 20, 0, 40, 0) gives("0 1 0 0", laser:GetEnvelope())
        laser:SetEnvelope(0, 5, 1, 2.1) gives("0 1 1 2", laser:GetEnvelope())
        gives("true false true", laser:CollisionCheck(0, 1), laser:CollisionCheck(0, 1.1), laser:CollisionCheck(20, 2))
        laser:SetEnvelope(0, 1, 0, 0.5)
        gives("false true", laser:CollisionCheck(0, 0.1), laser:CollisionCheck(40, 2))`,
      "it is in bounds while any node is": `
        SetBound(0, 10, 0, 10) through(20, 0, 30, 0) same(laser:BoundCheck(), false)
        laser:UpdateNode(1, 10, 10, 4) same(laser:BoundCheck(), true)
        fails("node index out of bounds", laser.UpdateNode, laser, 3, 0, 0, 4)`,
      "samples run from the head": `
        through(0, 0, 8, 0, 8, 4)
        same(points(laser:SampleByLength(3)), "8,4@90 8,1@90 6,0@360 3,0@360 0,0@360")
        same(points(laser:SampleByTime(45)), "8,4@90 8,1@90 4,0@360")
        fails("the step is too small", laser.SampleByLength, laser, 0)`,
      "a list of objects starts at the head, and lists of numbers at the tail": `
        laser:UpdatePositionByList({ spawn { x = 8 }, { y = 0 } }, 2, 4)
        same(points(laser:SampleByTime(60)), "8,0@360 0,0@360")
        laser:UpdatePositionByList({ { x = 50 } }, 1, 4, 4) same(#laser, 4)
        fails("node 0 of a laser", laser.UpdatePositionByList, laser, { {}, {} }, 2, 4, 1, 1)
        laser:UpdateAllNode(2, { 0, 0 }, { 0, 30 }, { 2, 10 })
        gives("2 false true", #laser, laser:CollisionCheck(5, 0), laser:CollisionCheck(5, 30))
        fails("invalid number at [2] in parameter #3", laser.UpdateAllNode, laser, 2, { 0, 0 }, { 0 }, 1)`,
    }),
  )("%s", (_, code) => {
    expect(boot(`${code} print(checks > 0)`).printed).toEqual(["true"]);
  });

  test("the picture runs along it by distance, and fades at an inactive node", () => {
    const list = draw("SetImageScale(3) through(0, 0, 10, 0) laser:Update(spawn { x = 40 }, 9, 4, 1)", 0.5);
    expect(quad(list)).toEqual({
      xy: [0, 3, 10, 3, 10, -3, 0, -3],
      z: [0.5, 0.5, 0.5, 0.5],
      uv: [0.25, 0.25, 0.75, 0.25, 0.75, 0.5, 0.25, 0.5],
      rgba: Array(4).fill("10203080"),
    });
    expect(quad(list, 1).rgba).toEqual(["10203080", "10203000", "10203000", "10203080"]);
    expect(quad(draw("through(0, 0, 10, 0, 40, 0)")).uv[2]).toBe(0.375);
  });

  test("RenderCollider fills the circle of each active node", () => {
    const code = "through(10, 0) laser:Update(spawn { x = 40 }, 9, 4, 1) laser:RenderCollider(Color(-1))";
    const { drawList } = boot(`function RenderFunc() ${code} end`).step();
    const corners = Array.from({ length: drawList.quadCount }, (_, i) => quad(drawList, i).xy);
    const xs = corners.flat().filter((_, i) => i % 2 === 0);
    expect([Math.min(...xs), Math.max(...xs)]).toEqual([8, 12]);
  });

  test.each([
    ["a gentle turn", "through(-4, 0, 0, 0, 4, 6)", [-1.2, 1.6]],
    ["a right angle", "through(-3, 0, 0, 0, 0, 4)", [1.2, -1.6]],
  ])("it keeps its width at %s", (_, code, corner) => {
    expect(quad(draw(code)).xy.slice(2, 4)).toEqual(corner);
  });
});
