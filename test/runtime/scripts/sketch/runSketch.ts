import { join } from "node:path";
import { expect } from "vitest";
import { inputAt, parseKeyScript } from "../../../../cli/options/keyScript";
import { runHeadless } from "../../../../host/playtest/headless";
import { locateGame } from "../../../../host/project/locateGame";
import { DEFAULT_SCRIPT_ENGINE, type ScriptEngineName } from "../../../../runtime/lua/scriptEngine";
import { detectFlavour } from "../../../../runtime/project/flavour";
import { runInputsOf } from "../../../../runtime/session/recording/recording";
import type { Files } from "../../../support/files";
import { cachingEngine } from "../../../support/scriptEngines";
import { temporaryFolder } from "../../../support/temporaryFolder";

interface Options {
  engine?: ScriptEngineName;
  frames?: number;
  keys?: string;
  seed?: number;
  args?: string[];
  evalSource?: string;
}

/** Runs whatever Run would for a path, and gives what it printed, with spaces for tabs. */
export function runPath(
  path: string,
  { frames = 1, keys, seed = 0, args = [], evalSource, engine = DEFAULT_SCRIPT_ENGINE }: Options = {},
) {
  const located = locateGame(path);
  if (!located) throw new Error(`Nothing to run at ${path}`);
  const { files, sketch } = located;
  const { flavour } = detectFlavour(files, sketch);
  let output = "";
  const runInputs = runInputsOf(
    { sketch, flavour, seed, args, evalSource, missingAssets: "error" },
    undefined,
  );
  const holds = keys ? parseKeyScript(keys) : [];
  for (let frame = 1; frame <= frames; frame++) runInputs.inputs.append(inputAt(holds, frame));
  const host = {
    files,
    createScriptEngine: cachingEngine(engine),
    print: (text: string) => (output += text),
    log: () => undefined,
    now: () => 0,
  };
  const { summary } = runHeadless(runInputs, host, { frames, check: () => undefined });
  return { ...summary, lines: output.replaceAll("\t", " ").split("\n").slice(0, -1) };
}

export function runSketch(source: string, options: Options & { files?: Files } = {}) {
  const folder = temporaryFolder({ ...options.files, "sketch.lua": source });
  return runPath(join(folder, "sketch.lua"), options);
}

/** What a sketch prints. Its failure fails the test, as does any difference between the engines unless one is named. */
export function printed(...[source, options]: Parameters<typeof runSketch>) {
  const { lines, error, stateHash } = runSketch(source, options);
  if (error) throw new Error(error.message);
  if (!options?.engine)
    expect(runSketch(source, { ...options, engine: "fengari" })).toMatchObject({ lines, error, stateHash });
  return lines;
}
