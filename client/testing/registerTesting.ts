import * as vscode from "vscode";
import type { TestResult } from "../../host/playtest/testCase";
import { t } from "../../l10n";
import type { Launch } from "../../protocol/player";
import { registerCommands } from "../common/commands";
import { pick } from "../common/prompts";
import { chooseSource } from "../project/findGame";
import type { RunController } from "../run/runController";
import type { SceneIndex } from "../thlib/sceneIndex";
import { runTests, ScriptCoverage } from "./testRuns";
import { type ListedTest, TestTree } from "./testTree";

const FRAMES_BEFORE_FAILURE = 60;

/** The Testing view. Its tests are those of `lstg test`. */
export function registerTesting(
  context: vscode.ExtensionContext,
  session: RunController,
  index: SceneIndex,
): void {
  const controller = vscode.tests.createTestController("luastg", "LuaSTG");
  const tree = new TestTree(controller, index);
  const results = new WeakMap<vscode.TestItem, TestResult>();

  // The editor also asks when a file is opened, which must run nothing in Restricted Mode.
  controller.resolveHandler = async (item) => {
    if (!item) await tree.findGames();
    else if (vscode.workspace.isTrusted) await tree.expand(item, { mayAsk: false });
  };
  controller.refreshHandler = async () => {
    index.outdate();
    await tree.testsOf({});
  };

  const run = async (request: vscode.TestRunRequest, hasCoverage: boolean): Promise<TestResult[]> => {
    const testRun = controller.createTestRun(request);
    const finished: TestResult[] = [];
    const onResult = ({ item }: ListedTest, result: TestResult): void => {
      results.set(item, result);
      finished.push(result);
    };
    try {
      await runTests(testRun, await tree.testsOf(request), { hasCoverage, onResult });
    } finally {
      testRun.end();
    }
    return finished;
  };
  /** Of several tests, the panel can play one. That is the first that has failed. */
  const chooseTest = async (request: Partial<vscode.TestRunRequest>): Promise<ListedTest | undefined> => {
    const tests = await tree.testsOf(request);
    const failed = tests.filter(({ item }) => results.get(item)?.failure);
    const items = (failed.length > 0 ? failed : tests).map((test) => {
      return { label: test.item.label, description: test.item.description, test };
    });
    return (items.length > 1 ? await pick(items, { title: t`Choose a test` }) : items.at(0))?.test;
  };
  const show = async (listed: ListedTest | undefined): Promise<void> => {
    if (listed)
      await session.run(listed.game.source, (launch) => ({
        ...launch,
        ...launchOf(listed, results.get(listed.item)),
      }));
  };
  const debug = async (listed: ListedTest | undefined): Promise<void> => {
    if (listed) await debugTest(session, listed, launchOf(listed, results.get(listed.item)));
  };

  const { Run, Debug, Coverage } = vscode.TestRunProfileKind;
  const plain = controller.createRunProfile(
    t`Run`,
    Run,
    async (request) => void (await run(request, false)),
    true,
  );
  controller.createRunProfile(t`Debug`, Debug, async (request) => debug(await chooseTest(request)), true);
  const covered = controller.createRunProfile(
    t`Coverage`,
    Coverage,
    async (request) => void (await run(request, true)),
    true,
  );
  covered.loadDetailedCoverage = async (_, file) => (file instanceof ScriptCoverage ? file.details : []);

  /** A menu gives an item, and a failure's button gives `{test, message}`. Otherwise it is the game that Run would start. */
  const itemsIn = (argument: unknown): { include: vscode.TestItem[] } => {
    const { test = argument } = (argument ?? {}) as { test?: unknown };
    if (typeof test === "object" && test && "canResolveChildren" in test)
      return { include: [test as vscode.TestItem] };
    const source = chooseSource(test instanceof vscode.Uri ? test : undefined, session.source);
    const game = source && tree.addGame(source);
    if (source && !game) throw new Error(t`Open a file of the mod, sketch or project that you want to test.`);
    return { include: game ? [game] : [] };
  };
  registerCommands(context, {
    "luastg.showTest": async (argument) => show(await chooseTest(itemsIn(argument))),
    "luastg.debugTest": async (argument) => debug(await chooseTest(itemsIn(argument))),
    "luastg.testGame": async (argument) => {
      const { include } = itemsIn(argument);
      if (include.length === 0) return;
      await vscode.commands.executeCommand("workbench.view.testing.focus");
      await run(new vscode.TestRunRequest(include, undefined, plain), false);
    },
  });

  const refresh = (): void => void tree.refreshExpanded().catch(() => undefined);
  const recordings = vscode.workspace.createFileSystemWatcher("**/*.{lstgrec,rep}", false, true, false);
  context.subscriptions.push(
    controller,
    recordings,
    recordings.onDidCreate(refresh),
    recordings.onDidDelete(refresh),
    index.onDidChange(refresh),
    session.onWillRun(({ source }) => tree.addGame(source)),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration("luastg.test") && refresh(),
    ),
  );
}

/** The same run as the test's. With a past to play, it neither reads nor changes the user's saves. */
function launchOf({ item, test }: ListedTest, result: TestResult | undefined): Partial<Launch> {
  const played = result?.summary?.frames ?? 0;
  const { frames = 0, inputs = [], edits = [] } = test.replay ?? {};
  const before = result?.failure ? played - FRAMES_BEFORE_FAILURE : 0;
  return {
    name: test.name || test.id,
    settings: { ...test.settings },
    // The frame that fails is part of it.
    replay: { frames: Math.max(frames, result ? played + 1 : 0), inputs, edits },
    startsAt: result?.failure && played > 0 ? { name: item.label, frame: Math.max(before, 1) } : undefined,
  };
}

/** It plays on from where it starts, to a breakpoint or to the error. */
async function debugTest(session: RunController, { game }: ListedTest, test: Partial<Launch>): Promise<void> {
  const folder = vscode.workspace.getWorkspaceFolder(game.source);
  const configuration = {
    type: "luastg",
    request: "launch",
    name: test.name ?? "",
    path: game.source.fsPath,
    test,
  };
  if (!(await vscode.debug.startDebugging(folder, configuration)) || !test.startsAt) return;
  const waiting = vscode.Disposable.from(
    session.listen({
      moved(frame) {
        if (frame !== test.startsAt?.frame) return;
        waiting.dispose();
        session.controls.play();
      },
    }),
    vscode.debug.onDidTerminateDebugSession(() => waiting.dispose()),
  );
}
