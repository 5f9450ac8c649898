// Redraws the sprites that sketches and the Sub template start with: `npm run atlas`.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { drawAtlas, pictureOf, SPRITES } from "./atlas/atlas";

const CORE = new URL("../runtime/scripts/core/", import.meta.url);
const TEMPLATE_IMAGES = new URL("../templates/sub/images/", import.meta.url);

const { picture, layout } = drawAtlas();
writeFileSync(new URL("atlas.png", CORE), PNG.sync.write(picture, { deflateStrategy: 0 }));
writeFileSync(new URL("atlas.lua", CORE), layout);
for (const name of ["player", "lantern", "shot", "ball"])
  writeFileSync(new URL(`${name}.png`, TEMPLATE_IMAGES), PNG.sync.write(pictureOf(SPRITES[name])));
// An exported sketch has this copy, which is a third smaller. `cwebp` comes with libwebp.
execFileSync("cwebp", ["-quiet", "-lossless", "-exact", "-z", "9", "atlas.png", "-o", "atlas.webp"], {
  cwd: CORE,
});
