import { test } from "vitest";
import { expectDiagnostics } from "../../../server/checks";

test.each(["plus", "explus", "x"])("arguments are checked in %s, which may take more than Sub", (flavour) => {
  expectDiagnostics(
    `
    lstg.SetBound(1, 2, 3, 4, 5) lstg.SetBound(1, 2, {}, 4)
    --                                               ^^ wrong-arguments`,
    { flavour },
  );
});

test("LuaSTG-x's own forms are checked as such", () => {
  expectDiagnostics(
    `
    local glow = FindResSprite("glow")
    Render(glow, 0, 0) SetImageState(glow, nil, Color(0)) CheckRes("img", "glow") Del(1) SetSEVolume(1)
    CollisionCheck(player, 1) lstg.Random(1, lstg.Random.GeneratorType.mt19937) lstg.Random:new()
    LoadImageGroup("cell", glow:getTexture(), 0, 0, 8, 8, 2, 2)
    Render(glow, glow, 0) cc.AmbientLight:create("red")
    --           ^^^^ wrong-arguments
    --                                           ^^^^^ wrong-arguments`,
    { flavour: "x" },
  );
});
