import { type ParseError, printParseErrorCode } from "jsonc-parser";
import { en } from "zod/locales";
import * as z from "zod/mini";
import { t } from "../../../l10n";
import { parseFlavour, resolveFlavour } from "../../catalog/flavours/flavour";
import type { Flavour } from "../../catalog/types";
import { parseLooseJson } from "../../files/text";
import { DIGITS_PER_CHECK, type Recording } from "./recording";

export const RECORDING_EXTENSION = "lstgrec";
const FORMAT = "luastg-recording";
const VERSION = 4;

/** On one line, so that the lines of what follows keep their numbers. */
const VERSION_1_WORLDS = `do local flag, active = 15, { 15 }
  function lstg.SetWorldFlag(mask) flag = mask end
  function lstg.GetWorldFlag() return flag end
  function lstg.ActiveWorlds(...) active = { ... } end
  function lstg.IsInWorld(a, b) return a == b or bit.band(a, b) ~= 0 end
  function lstg.IsSameWorld(a, b)
    for i = 1, 4 do
      local world = active[i] or 0
      if lstg.IsInWorld(a, world) and lstg.IsInWorld(b, world) then return true end
    end
    return false
  end
end `.replace(/\s+/g, " ");

const count = z.int().check(z.nonnegative());
const frame = z.int().check(z.positive());

const savePath = z.string().check(
  z.refine((path) => !/(^|\/)\.{0,2}(\/|$)/.test(path), {
    error: () => t`it is not a path inside the game`,
  }),
);

const SaveEntry = z.discriminatedUnion("kind", [
  z.object({ path: savePath, kind: z.literal("file"), contents: z.string() }),
  z.object({ path: savePath, kind: z.enum(["directory", "removed"]) }),
]);

const sceneKind = z.enum(["card", "stage"]);
const practiceChoices = {
  wholeBoss: z.optional(z.boolean()),
  difficulty: z.optional(z.string()),
  player: z.optional(z.string()),
  power: z.optional(z.number()),
  invincible: z.boolean(),
  hasEndlessLives: z.optional(z.boolean()),
  preset: z.optional(z.object({ file: z.string(), text: z.string() })),
  setup: z.optional(z.string()),
  isOfVersion1: z.optional(z.boolean()),
  skipsDebuggerMenu: z.optional(z.boolean()),
  onlySetsCheat: z.optional(z.boolean()),
};

const Practice = z.union([
  z.object({
    file: z.string(),
    scene: z.object({ kind: sceneKind, callee: z.optional(z.string()), name: z.string(), index: count }),
    id: z.optional(z.string()),
    ...practiceChoices,
  }),
  z.object({ kind: sceneKind, query: z.string(), ...practiceChoices }),
]);

const Gamepad = z.object({
  name: z.string(),
  isStandard: z.boolean(),
  buttons: z.array(count),
  axes: z.array(z.number()),
});

const EditTarget = z.object({
  className: z.string(),
  bornAt: count,
  spawnCode: z.string(),
  placement: z.string(),
  cohortSize: count,
  siblingCount: count,
  siblingIndex: count,
});

const Contents = z.object({
  game: z.optional(z.string()),
  identity: z.optional(
    z.object({
      name: z.string(),
      location: z.optional(z.string()),
      fingerprint: z.optional(z.array(z.number())),
    }),
  ),
  settings: z.looseObject({
    sketch: z.optional(z.string()),
    flavour: z.custom<Flavour>((name) => typeof name === "string" && parseFlavour(name) === name, {
      error: () => t`this release does not know that engine`,
    }),
    seed: count,
    args: z.array(z.string()),
    evalSource: z.optional(z.string()),
    missingAssets: z.enum(["error", "placeholder"]),
    without: z.optional(z.array(z.string())),
    saves: z.optional(z.array(SaveEntry)),
    mod: z.optional(z.string()),
    practice: z.optional(Practice),
    gameReplay: z.optional(z.object({ name: z.string(), contents: z.string() })),
    keepsWeakEntries: z.optional(z.boolean()),
    hasInertImGui: z.optional(z.boolean()),
    published: z.optional(z.object({ include: z.array(z.string()), exclude: z.array(z.string()) })),
  }),
  frames: count,
  inputs: z.array(
    z.object({
      frame,
      input: z.looseObject({
        keys: z.array(count),
        mouseX: z.number(),
        mouseY: z.number(),
        wheel: z.number(),
        focused: z.boolean(),
        text: z.optional(z.string()),
        pasted: z.optional(z.string()),
        gamepads: z.optional(z.array(Gamepad)),
      }),
    }),
  ),
  edits: z.array(z.object({ frame, serial: count, lua: z.string(), target: z.optional(EditTarget) })),
  checks: z.record(z.string(), z.string().check(z.regex(/^[\da-f]*$/))),
});

/** What it takes to play a run again. A bookmark stores the same. */
export const StoredRun = z.pick(Contents, { settings: true, frames: true, inputs: true, edits: true });

/** JSON with one line for each key. */
export function formatRecording(recording: Recording): string {
  const settings = { ...recording.settings, flavour: resolveFlavour(recording.settings.flavour) };
  const entries = Object.entries({ format: FORMAT, version: VERSION, ...recording, settings }).filter(
    ([, value]) => value !== undefined,
  );
  return `{\n${entries.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`).join(",\n")}\n}\n`;
}

/** Also one that is damaged, or of a later version. */
export function isRecording(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text) && /^\s*\{/.test(text);
}

/** @throws Error that names the file and what is wrong with it */
export function parseRecording(text: string, fileName: string): Recording {
  const damaged = (cause: string): Error => new Error(t`The recording ${fileName} is damaged: ${cause}.`);
  const errors: ParseError[] = [];
  const data = parseLooseJson(text.replace(/^\uFEFF/, ""), errors);
  if (data?.format !== FORMAT) throw new Error(t`${fileName} is not a LuaSTG recording.`);
  if (typeof data.version === "number" && data.version > VERSION) {
    throw new Error(
      t`The recording ${fileName} is of version ${data.version}, and this release reads up to ${VERSION}. Update LuaSTG IDE to open it.`,
    );
  }
  if (errors.length > 0) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    throw damaged(t`line ${line} is not valid JSON (${printParseErrorCode(errors[0].error)})`);
  }
  if (![1, 2, 3, VERSION].includes(data.version)) throw damaged(t`it has no valid version`);

  const result = z.safeParse(Contents, data, { error: en().localeError });
  if (!result.success)
    throw damaged(`${result.error.issues[0].path.join(".")}: ${result.error.issues[0].message}`);
  const problem = findInconsistency(result.data);
  if (problem) throw damaged(problem);
  const { practice } = result.data.settings;
  if (practice && data.version === 1) practice.isOfVersion1 = true;
  if (practice && data.version < 3) practice.skipsDebuggerMenu = true;
  if (practice && data.version < 4) practice.onlySetsCheat = true;
  if (data.version < 3) result.data.settings.keepsWeakEntries = true;
  if (data.version < 4) result.data.settings.hasInertImGui = true;
  return data.version === 1 ? fromVersion1(result.data) : result.data;
}

/** In version 1, `sub` was 0.21.129 with five functions of older Subs, whose worlds separated nothing. */
function fromVersion1(recording: Recording): Recording {
  const { flavour, sketch, evalSource = "" } = recording.settings;
  if (flavour !== "sub") return recording;
  const worlds = sketch === undefined ? { evalSource: VERSION_1_WORLDS + evalSource } : {};
  return { ...recording, settings: { ...recording.settings, flavour: "sub@0.21.129", ...worlds } };
}

function findInconsistency({ frames, inputs, checks }: Recording): string | undefined {
  if (inputs.some((change, i) => change.frame > frames || change.frame <= (inputs[i - 1]?.frame ?? 0))) {
    return t`its inputs are out of order, or past its last frame`;
  }
  // A run that ended in an error has no checks for its last frame.
  const lengths = [frames, frames - 1].map((checked) => checked * DIGITS_PER_CHECK);
  const [name] = Object.entries(checks).find(([, digits]) => !lengths.includes(digits.length)) ?? [];
  if (name !== undefined) return t`checks.${name} does not cover its ${frames} frames`;
  return frames > 1 && Object.keys(checks).length === 0 ? t`it has no checks` : undefined;
}
