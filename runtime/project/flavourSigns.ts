// What a project's configuration and scripts tell of its engine.

import { t } from "../../l10n";
import { ALL_FUNCTIONS } from "../catalog/catalog";
import { TRAITS } from "../catalog/flavours/traits";
import type { FlavourRange } from "../catalog/types";
import { codeOf, type Folder, isDirectory, isFile, scriptPaths, textOf } from "./scripts";
import { hasEngineConfig } from "./target";

/** Something in a project that only some engines have. */
export interface Sign {
  flavours: readonly FlavourRange[];
  /** How much it counts against an engine that lacks it. A name counts 1. */
  weight: number;
  /** As a script writes it. */
  name?: string;
  /** For the user, if it is not a name. */
  reason?: string;
}

export const X_CODE =
  /\bxclass(?=\s*\()|\bobject3d\b|\blstg\.(RenderMode|Random|Triangles)\b|\bcc\.\w+Light\b|\bCreateRenderMode\b/;

/** What the catalog's names of functions do not tell. */
const CODE_SIGNS: readonly (readonly [RegExp, readonly FlavourRange[]])[] = [
  [X_CODE, ["x"]],
  [/\bcc\.(FileUtils|Director)\b/, ["x"]],
  [/\brequire\s*\(?\s*["']string\.buffer["']\s*\)?/, ["sub", "x"]],
  [/\bObjFrame\s*\(\s*2\s*\)/, ["sub>=0.21.11"]],
  [/\b(EventFunc|lstg\.Input\.(Keyboard|Mouse))\b/, ["sub"]],
  [/\.rmove\b/, ["explus", "sub<0.20.7", "evo", "flux"]],
  [/\brequire\s*\(?\s*["']particle["']\s*\)?/, ["evo"]],
];

const FLAT_CONFIG =
  /"(log_file_enable|engine_cache_directory|single_application_instance|dgpu_trick|windowed)"\s*:/;
const RUNS_LAUNCH_SCRIPT = /\b(DoFile|dofile|Include|require)[\s(]*["']launch(\.lua)?["']/;
/** A few stray names, as in dead code or a typo, do not outweigh a configuration. */
const CONFIG_WEIGHT = 3.5;
/** A layout may outlive its engine, so one name outweighs it. */
const LAYOUT_WEIGHT = 0.5;
const MAX_SCRIPTS = 600;

export function findSigns(files: Folder): Sign[] {
  const scripts = [...scriptPaths(files, "", MAX_SCRIPTS)].map((path) => codeOf(files, path));
  const code = [codeOf(files, "launch"), ...scripts].join("\n");
  const idioms = CODE_SIGNS.flatMap(([pattern, flavours]) => {
    const name = pattern.exec(code)?.[0];
    return name === undefined ? [] : { flavours, weight: 1, name };
  });
  return [...layoutSigns(files), ...neededFunctions(code), ...idioms];
}

function* layoutSigns(files: Folder): Generator<Sign> {
  if (hasEngineConfig(files, "")) {
    const reason = t`config.json has the form that Sub has read since 0.21.17.`;
    yield { flavours: [...TRAITS.readsNestedConfig, ...TRAITS.readsConfig], weight: CONFIG_WEIGHT, reason };
  } else if (FLAT_CONFIG.test(textOf(files, "config.json"))) {
    const reason = t`config.json has the form from before Sub 0.21.17.`;
    yield { flavours: ["sub<0.21.17"], weight: CONFIG_WEIGHT, reason };
  }
  if (!isFile(files, "launch") && RUNS_LAUNCH_SCRIPT.test(codeOf(files, "core.lua"))) {
    const reason = t`core.lua runs launch.lua, which Sub runs by itself since 0.21.116.`;
    yield { flavours: ["sub<0.21.116"], weight: 1, reason };
  }
  if (isDirectory(files, "packages/thlib-scripts")) {
    const reason = t`THlib is in packages/, as in its recent releases.`;
    yield { flavours: ["sub>=0.20.2"], weight: LAYOUT_WEIGHT, reason };
  } else if (isFile(files, "data/core.lua") && isDirectory(files, "plugin")) {
    const reason = t`THlib is in data/, as in its releases for Sub 0.20.1 and earlier.`;
    yield { flavours: ["explus", "sub<0.20.2"], weight: LAYOUT_WEIGHT, reason };
  } else if (isFile(files, "lib/Lobject.lua")) {
    const reason = t`The core scripts are in lib/, as in THlib for ExPlus.`;
    yield { flavours: ["explus", "sub"], weight: LAYOUT_WEIGHT, reason };
  }
}

/** A name and its context. The parts are bounded, so that no text takes long to search. */
const NAME_USE =
  /(\b(?:function|if|elseif|not|and|or)[ \t(]{1,4})?(?<![\w.:])((?:lstg\.(?:\w+\.)?)?[A-Z]\w*)[ \t]{0,4}(\(|=[ \t]{0,4}(?:function|\{|(?!lstg\.)(?=[\w.]{1,40} ?[("'])))?/g;

/** The functions of only some engines that the scripts call, and neither define nor test for. */
function neededFunctions(code: string): Sign[] {
  const [called, optional] = [new Map<string, string>(), new Set<string>()];
  for (const [, keyword, written, follows] of code.matchAll(NAME_USE)) {
    // Most games copy `lstg` into the globals.
    const name = written.startsWith("lstg.") ? written : `lstg.${written}`;
    if (follows === "(" && !keyword?.startsWith("function")) called.set(name, written);
    else if (keyword || follows) optional.add(name);
  }
  const forms = ALL_FUNCTIONS.filter(([name]) => called.has(name) && !optional.has(name));
  return [...called].flatMap(([fullName, name]) => {
    const ranges = forms.filter(([other]) => other === fullName).map(([, { flavours }]) => flavours);
    if (ranges.length === 0 || ranges.includes(undefined)) return [];
    return { flavours: ranges.flatMap((flavours) => flavours ?? []), weight: 1, name };
  });
}
