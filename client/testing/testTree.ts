import { basename, dirname } from "node:path";
import * as vscode from "vscode";
import { realPath, unlessFailing } from "../../host/disk/diskFiles";
import { type TestCase, variantOf } from "../../host/playtest/testCase";
import { recordedTests, sceneTests, type TestChoices } from "../../host/playtest/testPlan";
import { launchOf } from "../../host/project/launch";
import { folderNameOf, type LocatedGame, locateGame } from "../../host/project/locateGame";
import { ProjectFolder } from "../../host/project/projectFolder";
import { readRecording, recordedSource } from "../../host/project/recordingFiles";
import { t } from "../../l10n";
import { isHostGame } from "../../runtime/project/thlib/mods";
import { withAllowedFolders } from "../project/allowFolders";
import { findGame } from "../project/findGame";
import { gameWithoutAsking } from "../project/hostGame";
import { runSettingsFor } from "../run/prepareRun";
import { choicesFromSettings } from "../thlib/choices";
import type { SceneIndex } from "../thlib/sceneIndex";
import { asText } from "../thlib/sceneLenses";

/** A game whose tests have been listed. */
export interface TestedGame extends LocatedGame {
  source: vscode.Uri;
  folder: ProjectFolder;
}

export interface ListedTest {
  item: vscode.TestItem;
  game: TestedGame;
  test: TestCase;
}

const ENTRY_FILES = "**/{root.lua,main.lua,launch,*.lstges,*.lstgproj,*.lstgrec}";
const MAX_ENTRY_FILES = 200;

/** The items of the Testing view: each game of the workspace, and below it the tests that `lstg test` would run. */
export class TestTree {
  private readonly listed = new WeakMap<vscode.TestItem, ListedTest>();
  private readonly expanded = new Set<vscode.TestItem>();

  constructor(
    private readonly controller: vscode.TestController,
    private readonly index: SceneIndex,
  ) {}

  /** It boots nothing. */
  async findGames(): Promise<void> {
    const files = await vscode.workspace.findFiles(ENTRY_FILES, "**/node_modules/**", MAX_ENTRY_FILES);
    for (const { fsPath } of files) {
      const isRecording = fsPath.endsWith(".lstgrec");
      const path = isRecording ? unlessFailing(() => recordedSource(fsPath, readRecording(fsPath))) : fsPath;
      if (path !== undefined) this.addGame(vscode.Uri.file(path));
    }
    for (const [id, { uri }] of this.controller.items)
      if (uri && !locateGame(uri.fsPath)) this.controller.items.delete(id);
  }

  /** Of any file of the game. A THlib game that runs a mod has no tests of its own. */
  addGame(file: vscode.Uri): vscode.TestItem | undefined {
    const home = homeOf(file);
    if (!home) return undefined;
    const id = realPath(home.fsPath);
    const known = this.controller.items.get(id);
    if (known) return known;
    const named = basename(home.fsPath) === "main.lua" ? dirname(home.fsPath) : home.fsPath;
    const item = this.controller.createTestItem(id, asText(folderNameOf(named)), home);
    item.sortText = vscode.workspace.asRelativePath(home);
    if (item.sortText.includes("/")) item.description = asText(item.sortText);
    item.canResolveChildren = true;
    this.controller.items.add(item);
    return item;
  }

  /**
   * Lists a game's tests afresh. An item that stays is the same one, so that it keeps its result.
   * @param mayAsk whether the user may be asked which game a mod is for
   */
  async expand(item: vscode.TestItem, { mayAsk }: { mayAsk: boolean }): Promise<void> {
    const source = item.uri;
    const found = source && (mayAsk ? await findGame(source) : gameWithoutAsking(source));
    item.error = found ? undefined : t`Run its tests, to choose the game that this mod runs in.`;
    if (!found) return;
    this.expanded.add(item);
    const files = withAllowedFolders(found.files);
    const game = { ...found, files, source, folder: new ProjectFolder(files, source.fsPath) };
    item.busy = true;
    try {
      this.fill(item, game, await this.plan(game));
    } finally {
      item.busy = false;
    }
  }

  /** After a change to files or settings. */
  async refreshExpanded(): Promise<void> {
    for (const item of this.expanded)
      if (this.controller.items.get(item.id)) await this.expand(item, { mayAsk: false });
  }

  /** The tests that a request chooses, as the files and settings are now. */
  async testsOf({ include, exclude = [] }: Partial<vscode.TestRunRequest>): Promise<ListedTest[]> {
    if (!include) await this.findGames();
    const chosen = include ?? childrenOf(this.controller.items);
    const isWanted = (item: vscode.TestItem): boolean => !exclude.includes(item);
    for (const root of new Set(chosen.filter(isWanted).map(rootOf)))
      await this.expand(root, { mayAsk: true });
    const below = (item: vscode.TestItem): ListedTest[] => {
      const test = this.listed.get(item);
      return test ? [test] : childrenOf(item.children).filter(isWanted).flatMap(below);
    };
    return [...new Set(chosen.filter(isWanted).flatMap(below))];
  }

  private async plan(game: TestedGame): Promise<TestCase[]> {
    const launch = launchOf(game, runSettingsFor(game.source));
    const choices = testChoices(game, launch.settings.seed);
    const list =
      game.sketch === undefined ? await this.index.list(game, game.source).catch(() => undefined) : undefined;
    return [
      ...sceneTests(game, launch, list, choices),
      ...(await recordedTests(game, launch, choices.frames)),
    ];
  }

  private fill(root: vscode.TestItem, game: TestedGame, tests: readonly TestCase[]): void {
    const variant = variantOf(tests);
    const children = new Map<vscode.TestItem, vscode.TestItem[]>([[root, []]]);
    const child = (parent: vscode.TestItem, id: string, label: string, uri?: vscode.Uri): vscode.TestItem => {
      const siblings = children.get(parent) ?? [];
      const known = siblings.find((other) => other.id === id) ?? parent.children.get(id);
      const item =
        known && known.uri?.fsPath === uri?.fsPath
          ? known
          : this.controller.createTestItem(id, asText(label), uri);
      if (!siblings.includes(item)) item.sortText = String(siblings.push(item)).padStart(6, "0");
      children.set(parent, siblings);
      return item;
    };
    for (const test of tests) {
      const { kind, id, place } = test;
      const group = groupOf(test);
      const file = test.file ?? (place && game.folder.fileOf(place.file));
      const uri = file === undefined ? game.source : vscode.Uri.file(file);
      const parent = group === undefined ? root : child(root, `group ${group}`, group);
      const item = child(parent, JSON.stringify([kind, id, variant(test)]), id, uri);
      item.description = asText(variant(test));
      item.range = place && new vscode.Range(place.line - 1, 0, place.line - 1, 0);
      this.listed.set(item, { item, game, test });
    }
    for (const [parent, items] of children) parent.children.replace(items);
  }
}

/** A mod's folder, an Editor Sharp project, a sketch, or a project's folder, as the editor spells it. */
function homeOf(file: vscode.Uri): vscode.Uri | undefined {
  const located = file.scheme === "file" ? locateGame(file.fsPath) : undefined;
  if (!located) return undefined;
  if ("modFolder" in located) return vscode.Uri.file(located.project ?? located.modFolder);
  const { files, sketch, mod } = located;
  if (sketch === undefined && mod === undefined && files.stat("mod") && isHostGame(files, ""))
    return undefined;
  const folder = new ProjectFolder(files, file.fsPath);
  const part = sketch ?? (mod && `mod/${mod}${files.stat(`mod/${mod}`) ? "" : ".zip"}`);
  return vscode.Uri.file(part ? folder.fileOf(part) : folder.root);
}

function testChoices(game: TestedGame, seed: number): TestChoices {
  const settings = vscode.workspace.getConfiguration("luastg.test", game.source);
  const seeds = settings.get<number[]>("seeds", []);
  return {
    practice: choicesFromSettings(game, game.source),
    seeds: seeds.length > 0 ? [...new Set(seeds)] : [seed],
    players: settings.get("players", []),
    difficulties: [],
    frames: settings.get<number | null>("frames") || undefined,
  };
}

function groupOf({ kind, boss }: TestCase): string | undefined {
  if (kind === "game") return undefined;
  if (kind === "card") return boss ?? t`Cards`;
  return kind === "stage" ? t`Stages` : t`Recordings and replays`;
}

function rootOf(item: vscode.TestItem): vscode.TestItem {
  return item.parent ? rootOf(item.parent) : item;
}

function childrenOf(items: vscode.TestItemCollection): vscode.TestItem[] {
  return [...items].map(([, item]) => item);
}
