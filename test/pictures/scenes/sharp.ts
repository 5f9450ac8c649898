import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../scripts/bundles";
import { code, sharpFile, type Tree } from "../../support/sharpFiles";
import { savePicture } from "../camera";
import { editor, open, parkMouse } from "../steps";

const core = (name: string) => readFileSync(join(ROOT, "runtime/scripts/core", name));

/** THlib's names for bullets, with the pictures of our sketches. */
const STYLES = {
  ...{
    arrow_big: "arrow",
    arrow_mid: "kunai",
    arrow_small: "shard",
    ball_big: "big_ball",
    ball_huge: "bubble",
  },
  ...{
    ball_huge_dark: "orb",
    ball_light: "glow",
    ball_light_dark: "wave",
    ball_mid: "ball",
    ball_mid_b: "ring",
  },
  ...{ ball_mid_c: "ball", ball_mid_d: "ring", ball_small: "dot", butterfly: "butterfly", ellipse: "rice" },
  ...{
    grain_a: "rice",
    grain_b: "shard",
    grain_c: "rice",
    gun_bullet: "kunai",
    heart: "heart",
    kite: "arrow",
  },
  ...{
    knife: "kunai",
    knife_b: "kunai",
    mildew: "spark",
    money: "ring",
    music: "star",
    silence: "gem",
    square: "card",
  },
};
const THLIB = Object.entries(STYLES).map(([style, picture]) => {
  const [, rectangle] = new RegExp(`\\b${picture} = \\{(.*)\\}`).exec(String(core("atlas.lua")));
  return `lstg.LoadImage("${style}", "atlas", ${rectangle}) ${style} = {} function ${style}:init() self.img = "${style}" end`;
});

const TASK: Tree = [
  "Task.TaskNode",
  {},
  code("local speed = 2"),
  [
    "Bullet.CreateSimpleBullet",
    { Style: "butterfly", Color: "COLOR_RED", Position: "self.x, self.y", Velocity: "spede" },
  ],
];

/** Two folders down, or the mods of other scenes would find a second game beside them. */
export const FILES = {
  "sharp/moths/config.json": `{ "timing": {} }`,
  "sharp/moths/atlas.png": core("atlas.png"),
  "sharp/moths/core.lua": `lstg.LoadTexture("atlas", "atlas.png") task, COLOR_RED = {}, 1 function task.New() end
    function New() end _straight = { is_class = true }`,
  "sharp/moths/THlib.lua": THLIB.join("\n"),
  "sharp/moths/project/moths.lstges": sharpFile([
    ["Data.Function", { Name: "shoot", "Parameter List": "self" }, TASK],
  ]),
};

export const SCENES = {
  async "editor-sharp-form"() {
    await editor.page.setViewportSize({ width: 1040, height: 480 });
    await open("sharp/moths/project/moths.lstges");
    const tree = editor.page
      .frameLocator("iframe.webview.ready:not([src*=webviewView])")
      .frameLocator("#active-frame");
    await tree.locator("#line-6").click();
    await tree.getByText("Did you mean 'speed'").waitFor();
    await tree.locator(".caption img").waitFor();
    await tree.getByLabel("Angle", { exact: true }).fill("");
    await editor.page.keyboard.type("sp", { delay: 200 });
    await tree.getByRole("option", { name: "speed" }).waitFor();
    await parkMouse();
    await savePicture(editor.page, "editor-sharp-form");
    for (const key of ["Escape", "Escape"]) await editor.page.keyboard.press(key);
  },
};
