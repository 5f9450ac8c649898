// Decides which engine a project is for, from its own files.

import { t } from "../../l10n";
import {
  ancestorsOf,
  FLAVOUR_FAMILIES,
  flavourName,
  isIn,
  resolveFlavour,
  SUBS,
} from "../catalog/flavours/flavour";
import type { Flavour } from "../catalog/types";
import { type EngineFile, findExecutables, findLog } from "./engineFiles";
import { findSigns, type Sign, X_CODE } from "./flavourSigns";
import { codeOf, type Folder, hasStages, isFile, isXInstallation, MOD_ENTRY } from "./scripts";

export interface Detection {
  flavour: Flavour;
  /** Whole sentences, for the user. */
  reasons: string[];
}

const KNOWN = [...SUBS, ...FLAVOUR_FAMILIES];
/** So small that all such signs together weigh less than any other. */
const TIE_WEIGHT = 2 ** -12;
const SIGNS_NAMED = 3;

/** The engine that a project, or a sketch in it, is written for. `files` starts at its root. */
export function detectFlavour(files: Folder, sketch?: string): Detection {
  if (sketch !== undefined) return detectForSketch(files, sketch);
  if (isXInstallation(files, ""))
    return { flavour: "x", reasons: [t`The project has the scripts of a LuaSTG-x installation.`] };

  const executables = findExecutables(files);
  const log = findLog(files);
  const built = [...new Set(executables.map(({ flavour }) => flavour))];
  // An executable is the engine itself, so only a choice between several needs more evidence.
  const signs = built.length === 1 ? [] : findSigns(files);
  const candidates = built.length > 0 ? built : allCandidates(files);
  const flavour = bestOf(log ? nearestFirst(candidates, log.flavour) : candidates, signs, log !== undefined);

  const executable = executables.find((file) => file.flavour === flavour);
  if (executable) return { flavour, reasons: [t`${executable.path} is ${nameOf(flavour)}.`] };
  return { flavour, reasons: explain(flavour, log, signs) };
}

/** Whether a change to this file can change the answer. */
export function affectsFlavour(path: string): boolean {
  return /\.(lua|exe|log)$|(^|\/)(launch|config\.json)$/i.test(path);
}

function detectForSketch(files: Folder, sketch: string): Detection {
  if (sketch === MOD_ENTRY && hasStages(files))
    return { flavour: "x", reasons: [t`Only LuaSTG-x can run a mod without a game.`] };
  const name = X_CODE.exec(codeOf(files, sketch))?.[0];
  return name === undefined
    ? { flavour: "sub", reasons: [t`A sketch runs on the newest LuaSTG Sub.`] }
    : { flavour: "x", reasons: [t`The scripts use ${name}.`] };
}

/** In the order that decides a tie. */
function allCandidates(files: Folder): Flavour[] {
  const family: Flavour[] = [...SUBS, "evo", "flux"];
  // Frameworks for the other engines borrow from LuaSTG-x, which never runs core.lua.
  if (!isFile(files, "launch")) return isFile(files, "core.lua") ? family : [...family, "x"];
  const hasCore = isFile(files, "core.lua") || isFile(files, "data/core.lua");
  return hasCore ? ["plus", "explus", ...family] : [...family, "explus", "plus", "x"];
}

/** A log only decides between engines that suit the project equally, as it may be from one that the game has left. */
function nearestFirst(candidates: readonly Flavour[], logged: Flavour): Flavour[] {
  const distance = (flavour: Flavour): number => {
    if (flavour === logged) return 0;
    const [from, to] = [SUBS.indexOf(logged), SUBS.indexOf(flavour)];
    return from < 0 || to < 0 ? SUBS.length : Math.abs(to - from);
  };
  return candidates.toSorted((a, b) => distance(a) - distance(b));
}

/**
 * The first of those that the least evidence speaks against. THlib keeps dead calls of functions that the engine
 * has dropped, so those only break a tie, and only if no log does.
 */
function bestOf(candidates: readonly Flavour[], signs: readonly Sign[], hasLog: boolean): Flavour {
  const owners = signs.map((sign) => new Set(KNOWN.filter((flavour) => isIn(flavour, sign))));
  const costs = candidates.map((flavour) => {
    const ancestors = ancestorsOf(flavour);
    const costOf = ({ name, weight }: Sign, i: number): number => {
      if (owners[i].has(flavour)) return 0;
      const isDropped = name !== undefined && ancestors.some((ancestor) => owners[i].has(ancestor));
      return !isDropped ? weight : hasLog ? 0 : TIE_WEIGHT;
    };
    return signs.reduce((sum, sign, i) => sum + costOf(sign, i), 0);
  });
  return candidates[costs.indexOf(Math.min(...costs))];
}

/** Names the signs that rule out the engine which would otherwise have been taken. */
function explain(flavour: Flavour, log: EngineFile | undefined, signs: readonly Sign[]): string[] {
  if (log?.flavour === flavour) return [t`${log.path} was written by ${nameOf(flavour)}.`];
  const rival = log?.flavour ?? (flavour === "sub" ? SUBS[1] : "sub");
  const agreeing = signs.filter((sign) => isIn(flavour, sign));
  const telling = agreeing.filter((sign) => !isIn(rival, sign));
  const names = telling.flatMap(({ name }) => name ?? []).slice(0, SIGNS_NAMED);
  const reasons = agreeing.flatMap(({ reason }) => reason ?? []);
  if (names.length > 0) reasons.push(t`The scripts use ${names.join(", ")}, which ${nameOf(rival)} lacks.`);
  if (log) reasons.push(t`So ${log.path}, which ${nameOf(log.flavour)} wrote, is out of date.`);
  else if (flavour === "plus" || flavour === "explus")
    reasons.push(t`The game starts from 'launch', and uses nothing of a later engine.`);
  else if (SUBS.includes(flavour)) reasons.push(t`This is the newest version that suits the project.`);
  return reasons;
}

function nameOf(flavour: Flavour): string {
  return flavourName(resolveFlavour(flavour));
}
