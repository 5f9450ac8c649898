import type { Flavour } from "../../../../runtime/catalog/types";
import type { ScriptEngineName } from "../../../../runtime/lua/scriptEngine";
import type { Files } from "../../../support/files";
import { wav } from "../../formats/soundFiles";
import { bootGame, picture } from "../harness";
import shared from "../prelude.lua";
import own from "./prelude.lua";

const FILES = {
  launch: "",
  "atlas.png": picture(64, 32),
  "data/Notes.lua": "return 'found'",
  "letters.fnt": '[HGEFONT]\nBitmap=atlas.png\nChar="A",0,0,10,16,0,0\nChar="B",10,0,6,16,0,0\n',
  "tone.wav": wav(0.5),
  "sparks.psi": new Uint8Array(128),
};

/** Runs the code as the flavour's entry script, after both preludes. */
export function bootFlavour(
  flavour: Flavour,
  code: string,
  {
    engine = "compiled",
    sketch,
    files: more,
  }: { engine?: ScriptEngineName; sketch?: string; files?: Files } = {},
) {
  const files = { ...FILES, ...more, "core.lua": code, "src/main.lua": code };
  return bootGame(engine, files, { flavour, sketch, evalSource: `flavour = "${flavour}" ${shared}${own}` });
}
