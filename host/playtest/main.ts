// A process that runs tests. testPool.ts starts one for each core.

import { setTranslation, type Translation } from "../../l10n";
import { connect } from "../../protocol/rpc";
import type { GameHost, RunSettings } from "../../runtime/engine/gameTypes";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import { ChunkCache } from "../../runtime/lua/chunkCache";
import { Coverage, type FileCoverage } from "../../runtime/lua/coverage";
import type { ScriptEngineName } from "../../runtime/lua/scriptEngine";
import type { SceneList } from "../../runtime/project/thlib/scenes";
import { listScenes } from "../../runtime/session/thlib/listing";
import { GameFiles, type Mount } from "../project/gameFiles";
import { cpuTime } from "./headless";
import { withMemoryGuard } from "./memoryGuard";
import type { TestCase, TestResult } from "./testCase";
import { TestRunner } from "./testRunner";

export interface TestSetup {
  root: string;
  mounts: readonly Mount[];
  openFolders: readonly string[];
  sketch?: string;
  engine: ScriptEngineName;
  hasCoverage: boolean;
  translation: Translation;
}

export interface TestServices {
  tests: {
    /** It comes first. */
    setUp(setup: TestSetup): void;
    list(settings: RunSettings): SceneList;
    run(test: TestCase): TestResult;
    /** Of all that this process has run. */
    coverage(): FileCoverage[];
  };
}

const chunkCache = new ChunkCache();
let coverage: Coverage | undefined;
let host: GameHost;
let runner: TestRunner;

const connection = connect<object, TestServices>((message) => process.send?.(message), {
  tests: {
    setUp({ root, mounts, openFolders, sketch, engine, hasCoverage, translation }: TestSetup): void {
      setTranslation(translation);
      coverage = hasCoverage ? new Coverage() : undefined;
      const create = withMemoryGuard(SCRIPT_ENGINES[engine]);
      host = {
        // The other process has already decided which folders the game may read.
        files: new GameFiles(root, mounts, { openFolders, sketch }),
        createScriptEngine: (options) => create({ ...options, chunkCache, coverage }),
        print: () => undefined,
        log: () => undefined,
        now: () => performance.now(),
        cpuTime,
      };
      runner = new TestRunner(host);
    },
    list: (settings: RunSettings) => listScenes(settings, host),
    run: (test: TestCase) => runner.run(test),
    coverage: () => coverage?.report() ?? [],
  },
});
process.on("message", connection.receive);
