import { fork } from "node:child_process";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";
import { t, translation } from "../../l10n";
import { toFailure } from "../../protocol/output";
import { connect, type Remote } from "../../protocol/rpc";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import type { FileCoverage } from "../../runtime/lua/coverage";
import type { ScriptEngineName } from "../../runtime/lua/scriptEngine";
import type { SceneList } from "../../runtime/project/thlib/scenes";
import type { LocatedGame } from "../project/locateGame";
import type { TestServices, TestSetup } from "./main";
import { bootKeyOf, failedTest, type TestCase, type TestResult } from "./testCase";

/** Room for a large game and its snapshot, and for the rest of the computer's work. */
const BYTES_PER_PROCESS = 2 ** 30;

/** Every core has a test, so none is free for the garbage collector's threads. A large nursery needs fewer collections. */
const NODE_OPTIONS = ["--single-threaded-gc", "--min-semi-space-size=32", "--max-semi-space-size=32"];
// Nor is one free for its optimiser, which in Node 20 starts on code that a short test has soon done with.
if (process.versions.v8.startsWith("11.3.")) NODE_OPTIONS.push("--interrupt-budget=600000");

interface PoolOptions {
  engine: ScriptEngineName;
  hasCoverage?: boolean;
  /** The most processes to run at once. The default is one for each core. */
  jobs?: number;
}

interface TestListener {
  started?(test: TestCase): void;
  finished(test: TestCase, result: TestResult): void;
}

/** Runs a game's tests on all cores. Each core has a process, so that a test which ends it takes no other along. */
export class TestPool {
  private readonly setup: TestSetup;
  private readonly jobs: number;
  private readonly processes: TestProcess[] = [];
  private isDisposed = false;

  constructor({ files, sketch }: LocatedGame, { engine, hasCoverage = false, jobs }: PoolOptions) {
    const { root, mounts, openFolders } = files;
    this.setup = { root, mounts, openFolders, sketch, engine, hasCoverage, translation: translation() };
    this.jobs =
      jobs ?? Math.max(Math.min(availableParallelism(), Math.floor(totalmem() / BYTES_PER_PROCESS)), 1);
  }

  /** Absent if the game fails. The process that boots it keeps the compiled scripts for its tests. */
  list(settings: RunSettings): Promise<SceneList | undefined> {
    return this.processAt(0)
      .tests.list(settings)
      .catch(() => undefined);
  }

  /** It resolves when all have finished, or soon after `dispose`. */
  async run(tests: readonly TestCase[], listener: TestListener): Promise<void> {
    // Cards are the shortest, so with them last no core waits long for another.
    const waiting = tests.toSorted((a, b) => Number(a.kind === "card") - Number(b.kind === "card"));
    const work = async (_: unknown, index: number): Promise<void> => {
      for (let key: string | undefined; waiting.length > 0 && !this.isDisposed;) {
        const sameBoot = key === undefined ? 0 : waiting.findIndex((test) => bootKeyOf(test) === key);
        const [test] = waiting.splice(Math.max(sameBoot, 0), 1);
        key = bootKeyOf(test);
        listener.started?.(test);
        const result = await this.runOn(index, test).catch((error: unknown) => failedTest(toFailure(error)));
        if (!this.isDisposed) listener.finished(test, result);
      }
    };
    await Promise.all(Array.from({ length: Math.min(this.jobs, tests.length) }, work));
  }

  /** A statement has run if it has in any process. */
  async coverage(): Promise<FileCoverage[]> {
    const reports = await Promise.all(
      this.processes.flatMap((each) => (each.isAlive ? each.tests.coverage() : [])),
    );
    const merged = new Map<string, FileCoverage>();
    for (const { file, lines, ran } of reports.flat()) {
      const before = merged.get(file)?.ran;
      merged.set(file, { file, lines, ran: ran.map((hasRun, i) => hasRun || before?.[i] === true) });
    }
    return [...merged.values()];
  }

  dispose(): void {
    this.isDisposed = true;
    for (const each of this.processes) each?.kill();
  }

  private async runOn(index: number, test: TestCase): Promise<TestResult> {
    return test.problem ? failedTest(test.problem) : this.processAt(index).tests.run(test);
  }

  private processAt(index: number): TestProcess {
    if (!this.processes.at(index)?.isAlive) this.processes[index] = new TestProcess(this.setup);
    return this.processes[index];
  }
}

class TestProcess {
  readonly tests: Remote<TestServices["tests"]>;
  readonly kill: () => void;
  isAlive = true;

  constructor(setup: TestSetup) {
    // This code runs from dist/, beside the script.
    const child = fork(join(__dirname, "testProcess.js"), {
      execArgv: NODE_OPTIONS,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const connection = connect<TestServices>((message) => child.send(message), {});
    const end = (cause: string | number | null): void => {
      this.isAlive = false;
      connection.rejectPending(t`The test's process ended (${cause ?? ""}). It may have run out of memory.`);
    };
    child.on("message", connection.receive);
    child.on("error", ({ message }) => end(message)).on("exit", (code, signal) => end(signal ?? code));
    connection.notify.tests.setUp(setup);
    this.tests = connection.call.tests;
    this.kill = () => void child.kill();
  }
}
