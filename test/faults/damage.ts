// Damages samples of every kind of file that a game can load, and has a game use each copy.

import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describeReplay } from "../../client/replays/replayPage";
import { openGameReplay } from "../../host/project/gameReplays";
import { ScriptError } from "../../runtime/lua/errors";
import { formatRecording, parseRecording } from "../../runtime/session/recording/format";
import { formatPattern, parsePattern, PatternError } from "../../webview/tuner/pattern/pattern";
import { fromPreset, PRESETS } from "../../webview/tuner/pattern/presets";
import { bootGame, createGame, memoryFiles, picture } from "../runtime/engine/harness";
import { FANCY2D_FONT, fontCollection, HGE_FONT } from "../runtime/formats/fontFiles";
import { glb, square } from "../runtime/formats/modelFiles";
import { PICTURES } from "../runtime/formats/pictureFiles";
import { tone, wav } from "../runtime/formats/soundFiles";
import { squareFont } from "../support/browser/squareFont";
import { handMadeReplay } from "../thlib/handMadeReplay";

const EXTREME_BYTES = [0, 1, 0x7f, 0x80, 0xff];
const EXTREME_VALUES =
  `0 -1 0.5 65536 4294967295 1e9 1e308 null true "" [] {} [[]] "__proto__" {"toString":0}`.split(" ");

/** A copy with a few changes, the same for the same seed. */
export function damage(original: Uint8Array, seed: number): Buffer {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  const below = (limit: number) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39) | 0;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
  const pick = <Item>(items: Item[]) => items[below(items.length)];
  let bytes = Buffer.from(original);
  const isText = !bytes.includes(0);
  // Most other changes stop at the syntax, and so never reach what lies behind it.
  const keepsSyntax = isText && below(3) > 0;
  for (let changes = 1 + below(pick([1, 3])); changes > 0; changes--) {
    // Headers and tables of contents are at the ends.
    const near = below(Math.min(bytes.length, 400));
    const at = pick([near, bytes.length - 1 - near, below(bytes.length), below(bytes.length)]);
    const end = Math.min(bytes.length, at + 1 + below(pick([4, 32])));
    const text = bytes.toString("latin1");
    const words = keepsSyntax ? [...text.matchAll(pick([/"[^"]*"|[\w.]+/g, /\b[\d.]+|\[[^[\]]*\]/g]))] : [];
    const kind = below(10);
    if (keepsSyntax && words.length > 0) {
      const { 0: word, index } = pick(words);
      const other = pick([pick(EXTREME_VALUES), pick(words)[0]]);
      bytes = Buffer.from(text.slice(0, index) + other + text.slice(index + word.length), "latin1");
    } else if (kind < 4) bytes[at] = below(256);
    else if (kind < 7) bytes.fill(pick(EXTREME_BYTES), Math.max(at, 0), end);
    else if (kind === 7) bytes = Buffer.concat([bytes.subarray(0, at), bytes.subarray(end)]);
    else if (kind === 8) bytes = Buffer.concat([bytes.subarray(0, end), bytes.subarray(at)]);
    else bytes = bytes.subarray(0, at);
  }
  return bytes;
}

/** Reads a file. It gives the complaint, if there is one, and throws for anything that a user should never see. */
type Read = (bytes: Uint8Array, name: string) => string | undefined;

interface Kind {
  samples: Uint8Array[];
  /** @param names those that it will be given */
  open(names: string[]): Read;
  /** What each complaint must match, where the reader is not told the file's name. Otherwise it must have the name. */
  complaint?: RegExp;
}

/** `use` is Lua, with the file's name in `file`. One game serves for all, as booting takes far longer than a load. */
function inGame(use: string, ...samples: (Uint8Array | string)[]): Kind {
  const main = `for name, value in pairs(lstg) do _G[name] = value end
    local function use(file) ${use} end
    function RenderFunc()
      RemoveResource("global") ResetPool() FileManager.UnloadAllArchive()
      BeginScene() SetViewport(0, 9, 0, 9) SetScissorRect(0, 9, 0, 9)
      local ok, problem = pcall(use, FILE)
      EndScene()
      if not ok then print(problem) end
    end`;
  const open = (names: string[]): Read => {
    const files = {
      "main.lua": main,
      "letters.png": picture(64, 32),
      ...Object.fromEntries(names.map((name) => [name, ""])),
    };
    const { game, step, printed, logged } = bootGame("compiled", {}, { files: memoryFiles(files) });
    return (bytes, name) => {
      files[name] = bytes;
      game.script.globals.set("FILE", name);
      step();
      files[name] = "";
      return [...printed.splice(0), ...logged.splice(0)].join("\n") || undefined;
    };
  };
  return { samples: samples.map((sample) => Buffer.from(sample)), open };
}

function complaintOf(read: () => unknown, isExpected: (error: Error) => boolean) {
  try {
    read();
    return undefined;
  } catch (error) {
    if (!isExpected(error)) throw error;
    return error.message;
  }
}

const stored = (path: string) => readFileSync(`test/${path}`);
const PATTERNS = Object.keys(PRESETS).map((name) => Buffer.from(formatPattern(fromPreset(name))));
const PARTICLES = Buffer.from(new Float32Array(32).fill(0.5).buffer).fill(Uint8Array.of(200, 0, 0, 0), 4, 8);
const SHADER = `#define TWICE(x) ((x) * 2)
  #if defined(TWICE) && 1 < 2
  Texture2D screen_texture : register(t4); SamplerState screen_texture_sampler : register(s4);
  #endif
  cbuffer user : register(b0) { float4 tint : packoffset(c0); float weights[3]; float2x2 turn; };
  struct Input { float4 position : SV_Position; float2 uv : TEXCOORD0; };
  static const int TAPS = 3; /* a blur */
  float4 main(Input input) : SV_Target {
    float4 sum = 0;
    for (int i = 0; i < TAPS; i++) sum += weights[i] * screen_texture.Sample(screen_texture_sampler, mul(turn, input.uv));
    return sum.a > 0.5 ? TWICE(sum) : tint.bgra;
  }`;
const CONFIG = {
  include: [{ path: "more.json", optional: true }],
  file_system: { resources: [{ name: "data", type: "directory", path: "data/" }] },
  graphics_system: { width: 640, height: 480 },
  timing: { frame_rate: 60 },
  audio_system: { music_volume: 0.5 },
};

export const KINDS: Record<string, Kind> = {
  "HGE font": inGame(`LoadFont("f", file) RenderText("f", "A中, ", 0, 0)`, HGE_FONT),
  "fancy2d font": inGame(`LoadFont("f", file, "letters.png") RenderText("f", "<>", 0, 0)`, FANCY2D_FONT),
  "TrueType font": inGame(
    `if LoadTTF("f", file, 0, 32) then FontRenderer.SetFontProvider("f") FontRenderer.MeasureTextBoundary("Aé中") end`,
    squareFont(),
    fontCollection([squareFont("中"), squareFont()]),
  ),
  "particle file": inGame(
    `LoadTexture("t", "letters.png") LoadImage("i", "t", 0, 0, 8, 8) LoadPS("p", file, "i")
    local emitter = ParticleSystemData("p") for _ = 1, 3 do emitter:Update(0.1) end emitter:Render(1)`,
    PARTICLES,
  ),
  shader: inGame(`LoadFX("fx", file)`, SHADER),
  picture: inGame(`LoadTexture("t", file)`, picture(4, 4), ...Object.values(PICTURES)),
  sound: inGame(
    `LoadSound("s", file) PlaySound("s", 1, 0) LoadMusic("m", file, 0, 0) PlayMusic("m")`,
    wav(0.1),
    tone("ogg"),
    tone("flac"),
    tone("mp3"),
  ),
  model: inGame(`LoadModel("m", file) RenderModel("m", 0, 0, 0)`, JSON.stringify(square()), glb(square())),
  zip: inGame(
    `local pack = LoadPack(file, "密码pw") for _, entry in ipairs(pack and pack:ListFiles("") or {}) do
      if not entry[2] and entry[1]:find("^[%w./]+$") then LoadTextFile(entry[1], file) end
    end`,
    zipSync(
      { "a/b.lua": strToU8("return 1 ".repeat(50)), "c.txt": [strToU8("stored"), { level: 0 }] },
      { mtime: "2000-01-01" },
    ),
    ...["zip64", "traditional"].map((name) => stored(`runtime/engine/packs/${name}.zip`)),
  ),
  "text for cjson": {
    ...inGame(`cjson.encode(cjson.decode(LoadTextFile(file)))`, JSON.stringify(CONFIG)),
    complaint: /: (Expected .+ but found .+ at character \d+|JSON parser does not support UTF-16 or UTF-32)$/,
  },
  "pattern in a game": inGame(`require("lstg.columns").load(file)`, ...PATTERNS),
  "pattern in the tuner": {
    samples: PATTERNS,
    // The tuner shows it in the file's own editor, so it starts with the place in the file.
    complaint: /^(The file( is not JSON)?|Row .*|[a-z]\w*([.[].*)?): \S/,
    open: () => (bytes) =>
      complaintOf(
        () => parsePattern(bytes.toString()),
        (error) => error instanceof PatternError,
      ),
  },
  recording: {
    samples: [stored("cli/recordings/version1.lstgrec")],
    open: () => (bytes, name) =>
      complaintOf(
        () => formatRecording(parseRecording(bytes.toString(), name)),
        (error) => error.name === "Error",
      ),
  },
  "THlib replay": {
    samples: [handMadeReplay(), handMadeReplay({ version: 2, bytesPerInput: 13 })],
    open: () => (bytes, name) =>
      complaintOf(
        () => describeReplay(openGameReplay(bytes, name).file, undefined),
        (error) => error.name === "Error",
      ),
  },
  "config.json": {
    samples: [Buffer.from(JSON.stringify(CONFIG))],
    complaint: /config\.json/,
    open: () => (bytes) => {
      const { game } = createGame("compiled", { "config.json": bytes, "main.lua": "" });
      return complaintOf(
        () => game.boot(),
        (error) => error instanceof ScriptError,
      );
    },
  },
};
