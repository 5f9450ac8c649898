import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { URI } from "vscode-uri";
import { DraftScript } from "../../host/project/draftScript";
import { SharpGame } from "../../host/project/sharpGame";
import { compileProject } from "../../host/project/sharpMod";
import { diagnose } from "../../server/diagnostics/diagnose";
import { openDrive } from "../../server/disk";
import { valuePicture } from "../../server/features/bulletPictures";
import { Completion } from "../../server/features/completion/completion";
import { definition } from "../../server/features/definition";
import { semanticTokens } from "../../server/features/semanticTokens";
import { withDefaults } from "../../server/settings";
import { Workspace } from "../../server/workspace";
import { code, sharpFile, type Tree } from "../support/sharpFiles";
import { temporaryFolder } from "../support/temporaryFolder";

/** Two sprites of one pixel, which are red and green. */
const ATLAS = PNG.sync.write(
  Object.assign(new PNG({ width: 2, height: 1 }), { data: Buffer.from("ff0000ff00ff00ff", "hex") }),
);
const GAME = {
  "game/config.json": `{ "timing": {} }`,
  "game/atlas.png": ATLAS,
  "game/core.lua": `function Greet(name) end
    COLOR_GREEN = 2
    lstg.LoadTexture("atlas", "atlas.png")
    for i = 1, 2 do lstg.LoadImage("pea" .. i, "atlas", i - 1, 0, 1, 1) end
    pea = {}
    function pea:init(index) self.img = "pea" .. index end`,
};
/** The Code node is on line 5, and the Wait on line 6. */
const NODES: Tree[] = [
  [
    "Data.Function",
    { Name: "shoot", "Parameter List": "speed" },
    code("local turns = 1"),
    code(""),
    ["Task.TaskWait", { Time: "" }],
  ],
  ["!General.Code", { Code: "" }],
];

/** Types a text into an attribute. */
function typing(line: number, key: string, text: string) {
  const folder = temporaryFolder({ ...GAME, "my 工程/a.lstges": sharpFile(NODES) });
  const game = new SharpGame(join(folder, "my 工程/a.lstges"), join(folder, "game"));
  const draft = { id: "", file: game.project, line, key, text };
  const mod = compileProject(game.project, () => undefined, { drafts: [draft] });
  const nodes = new DraftScript(mod, mod.scripts[0], [draft]);
  const uri = URI.file(game.inMod(mod.scripts[0].name)).toString();
  const workspace = new Workspace(openDrive, () => withDefaults());
  workspace.setText(uri, nodes.text);
  const [script, window] = [workspace.scriptAt(uri), nodes.windowOn(draft)];
  const offsetAt = (row: number, character: number) =>
    script.file.offsetAt(window.toScript({ line: row, character }));
  return { folder, game, nodes, script, window, offsetAt };
}

test.each([
  [5, "code", ["Greet", "speed", "turns"]],
  [6, "time", ["Greet", "speed", "turns"]],
  [7, "code", ["Greet"]],
])("a value on line %i completes what is in scope at its node", (line, key, expected) => {
  const { script, offsetAt } = typing(line, key, "print()");
  const labels = new Completion().at(script, offsetAt(0, 6)).items.map(({ label }) => label);
  expect(["Greet", "speed", "turns"].filter((name) => labels.includes(name))).toEqual(expected);
});

test("answers come back in the positions of the code, of its nodes, and of the game's real files", () => {
  const { folder, game, nodes, script, window, offsetAt } = typing(
    5,
    "code",
    "Greet(speed)\r\n  Greet(tunrs)",
  );
  const typo = diagnose(script).find(({ message }) => message.includes("tunrs"));
  expect(window.fromScript(typo.range).start).toEqual({ line: 1, character: 8 });
  expect(nodes.problemOf(typo)).toMatchObject({ line: 5, attribute: "Code", lineInValue: 2 });

  const [[inGame], [inNode]] = [offsetAt(0, 1), offsetAt(0, 7)].map((offset) => definition(script, offset));
  expect(game.realFileOf(URI.parse(inGame.uri).fsPath)).toBe(join(folder, "game/core.lua"));
  expect([window.fromScript(inNode.range), nodes.nodeAt(inNode.range.start)]).toEqual([undefined, 3]);

  const tokens = window.tokensFromScript(semanticTokens(script).data);
  expect(tokens.filter((_, index) => index % 5 < 3)).toEqual([0, 0, 5, 0, 6, 5, 1, 2, 5]);
});

test("a bullet's picture is the sprite that its style has for the color", () => {
  const { script } = typing(5, "code", "");
  const pixelOf = (value: string, color?: string) => {
    const address = valuePicture(script, { value, color });
    if (!address) return "";
    const { data, width, height } = PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
    const middle = 4 * ((height >> 1) * width + (width >> 1));
    return data.toString("hex", middle, middle + 3);
  };
  expect([pixelOf("pea", "COLOR_GREEN"), pixelOf("pea", "hue"), pixelOf('"pea2"'), pixelOf("bean")]).toEqual([
    ...["00ff00", "ff0000", "00ff00", ""],
  ]);
});
