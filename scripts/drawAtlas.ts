// Redraws the sprites that sketches start with: `npm run atlas`.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { drawAtlas } from "./atlas/atlas";

const CORE = new URL("../runtime/scripts/core/", import.meta.url);

const { picture, layout } = drawAtlas();
writeFileSync(new URL("atlas.png", CORE), PNG.sync.write(picture, { deflateStrategy: 0 }));
writeFileSync(new URL("atlas.lua", CORE), layout);
