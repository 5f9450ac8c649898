import { MODULE_AREAS } from "../modules";
import { MIME_FUNCTIONS, NETWORK_FUNCTIONS, SOCKET_FUNCTIONS } from "../modules/socket";
import { STREAM_FUNCTIONS } from "../modules/streams";
import type { FunctionEntries } from "../types";
import { MUSIC_FUNCTIONS, SOUND_FUNCTIONS } from "./audio";
import { COLLECTION_FUNCTIONS } from "./collections";
import { COLOR_FUNCTIONS } from "./color";
import { DRAWING_FUNCTIONS } from "./drawing";
import * as earlier from "./earlier";
import { EFFECT_FUNCTIONS } from "./effects";
import {
  EMITTER_METHODS,
  EMITTER_SETTING_METHODS,
  FIRST_EMITTER_FORMS,
  FIRST_EMITTER_UPDATE,
} from "./emitters";
import { FILE_FUNCTIONS } from "./files";
import { FRAMEWORK_FUNCTIONS } from "./framework";
import { withSubHistory } from "./history";
import { INPUT_FUNCTIONS } from "./input";
import { LASER_FUNCTIONS } from "./lasers";
import { MATH_FUNCTIONS } from "./math";
import { MESH_FUNCTIONS, MESH_RENDERER_FUNCTIONS } from "./meshes";
import { MODEL_FUNCTIONS } from "./models";
import { OBJECT_CHANGES, OBJECT_FUNCTIONS } from "./objects";
import { EARLIER_PACK_FORMS, PACK_FUNCTIONS } from "./packs";
import { FIRST_PARTICLE_FORMS, PARTICLE_FUNCTIONS } from "./particles";
import { POOL_CHANGES, POOL_FUNCTIONS } from "./pool";
import { RANDOM_FUNCTIONS } from "./random";
import { RENDERER_ALIAS_FUNCTIONS, RENDERER_FUNCTIONS } from "./renderer";
import { RESOURCE_FUNCTIONS } from "./resources";
import { SPRITE_OBJECT_FUNCTIONS, SPRITE_RENDERER_FUNCTIONS } from "./spriteObjects";
import { FONT_RENDERER_FUNCTIONS, TEXT_FUNCTIONS } from "./text";
import { TEXT_LAYOUT_FUNCTIONS, TEXT_RENDERER_FUNCTIONS } from "./textObjects";
import { TEXTURE_FUNCTIONS, TEXTURE_OBJECT_FUNCTIONS } from "./textures";
import { VECTOR_FUNCTIONS } from "./vectors";
import { WORLD_CHANGES, WORLD_FUNCTIONS } from "./worlds";

export { BLEND_MODES } from "./blendModes";
export { CLASS_CALLBACKS, GLOBAL_CALLBACKS } from "./callbacks";
export { COLOR_FIELDS } from "./color";
export { CONSTANTS } from "./constants";
export { KEYBOARD_CODES, MOUSE_CODES } from "./keys";
export { OBJECT_PROPERTIES } from "./properties";

const AREAS: Readonly<Record<string, FunctionEntries>> = {
  Objects: OBJECT_FUNCTIONS,
  "The object pool": POOL_FUNCTIONS,
  Resources: RESOURCE_FUNCTIONS,
  Drawing: DRAWING_FUNCTIONS,
  "Textures and render targets": { ...TEXTURE_FUNCTIONS, ...TEXTURE_OBJECT_FUNCTIONS },
  "Post effects": EFFECT_FUNCTIONS,
  "Low-level drawing": { ...RENDERER_FUNCTIONS, ...RENDERER_ALIAS_FUNCTIONS },
  "Meshes and models": { ...MESH_FUNCTIONS, ...MESH_RENDERER_FUNCTIONS, ...MODEL_FUNCTIONS },
  "Sprites as objects": { ...SPRITE_OBJECT_FUNCTIONS, ...SPRITE_RENDERER_FUNCTIONS },
  "Pools as objects": COLLECTION_FUNCTIONS,
  Vectors: VECTOR_FUNCTIONS,
  Text: { ...TEXT_FUNCTIONS, ...FONT_RENDERER_FUNCTIONS },
  "Text as objects": { ...TEXT_LAYOUT_FUNCTIONS, ...TEXT_RENDERER_FUNCTIONS },
  Particles: { ...PARTICLE_FUNCTIONS, ...EMITTER_METHODS, ...EMITTER_SETTING_METHODS },
  "Bent lasers": LASER_FUNCTIONS,
  Sound: { ...SOUND_FUNCTIONS, ...MUSIC_FUNCTIONS },
  Colours: COLOR_FUNCTIONS,
  "Random numbers": RANDOM_FUNCTIONS,
  Angles: MATH_FUNCTIONS,
  Input: INPUT_FUNCTIONS,
  Files: FILE_FUNCTIONS,
  Packs: PACK_FUNCTIONS,
  "Window and log": FRAMEWORK_FUNCTIONS,
  Worlds: WORLD_FUNCTIONS,
  "Removed from Sub": {
    ...earlier.EARLIER_WINDOW_FUNCTIONS,
    ...earlier.EARLIER_DRAWING_FUNCTIONS,
    ...earlier.EARLIER_TEXT_FUNCTIONS,
  },
  Streams: STREAM_FUNCTIONS,
  LuaSocket: { ...NETWORK_FUNCTIONS, ...SOCKET_FUNCTIONS, ...MIME_FUNCTIONS },
  ...MODULE_AREAS,
};

/** The engine's functions, under the headings of the reference page. */
export const FUNCTIONS_BY_AREA: Readonly<Record<string, FunctionEntries>> = Object.fromEntries(
  Object.entries(AREAS).map(([area, entries]) => [area, withSubHistory(entries)]),
);

export const FUNCTIONS: FunctionEntries = Object.assign({}, ...Object.values(FUNCTIONS_BY_AREA));

/** The functions that took or gave other values in some versions of Sub, or do in a fork. */
export const OTHER_FORMS: readonly FunctionEntries[] = [
  ...OBJECT_CHANGES,
  ...POOL_CHANGES,
  WORLD_CHANGES,
  FIRST_PARTICLE_FORMS,
  FIRST_EMITTER_FORMS,
  FIRST_EMITTER_UPDATE,
  EARLIER_PACK_FORMS,
  earlier.EARLIER_WINDOW_FORMS,
  earlier.FLUX_WINDOW_FORMS,
  earlier.EARLIER_DRAWING_FORMS,
  earlier.EARLIER_TEXT_FORMS,
  earlier.EARLIER_SOUND_FORMS,
  earlier.EARLIER_RESOURCE_FORMS,
  ...earlier.EARLIER_EFFECT_FORMS,
  Object.fromEntries(
    earlier.EARLIER_ALIASES.filter(({ original }) => original in FUNCTIONS).map(
      ({ name, original, range }) => [name, { ...FUNCTIONS[original], flavours: [range] }],
    ),
  ),
];
