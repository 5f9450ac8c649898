import { test } from "vitest";
import { expectDiagnostics } from "../../../../server/checks";

test("Evo's names and types are known", () => {
  expectDiagnostics(
    `
    local p = require("particle").NewTexPool2D("t", "hue+add"):AddParticle(0, 0, 8, 8, 0, 0)
    lstg.VideoModeWindowed(640, 480) lstg.Window.setTitle(require("toml").encode({}))
    lstg.Rect(0, 0, 1, 1):GetPointInside(p.pos) lstg.Vector3(1, 2, 3):Dot(lstg.Matrix3(1, 0, 0, 0, 1, 0, 0, 0, 1)[1])
    lstg.Rect(0, 0, 1, 1):GetPointInside(lstg.Color(0))
    --                                   ^^^^^^^^^^^^^ wrong-arguments
    lstg.EnumGPUs()
    --   ^^^^^^^^ other-flavour
    print(toml)
    --    ^^^^ undefined-global
    lstg.LoadTextureBin("t", "")`,
    { flavour: "evo" },
  );
});

test("Sub has none of them", () => {
  expectDiagnostics(`
    lstg.Rect(0, 0, 1, 1) lstg.SetImageState(sprite, "hue+add")
    --   ^^^^ other-flavour
    --                                       ^^^^^^ undefined-global
    --                                                ^^^^^^^ invalid-value`);
});
