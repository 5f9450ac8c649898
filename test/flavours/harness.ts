import { picture } from "../engine/harness";
import shared from "../engine/prelude.lua";
import { wav } from "../engine/soundFiles";
import own from "./prelude.lua";

export const PRELUDE = shared + own;

export const FILES = {
  launch: "",
  "atlas.png": picture(64, 32),
  "data/Notes.lua": "return 'found'",
  "letters.fnt": '[HGEFONT]\nBitmap=atlas.png\nChar="A",0,0,10,16,0,0\nChar="B",10,0,6,16,0,0\n',
  "tone.wav": wav(0.5),
  "sparks.psi": new Uint8Array(128),
};
