import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";
import { t } from "../../l10n";
import { fromText } from "../../runtime/files/bytes";
import { type CallId, sceneCallsOf } from "../../runtime/project/thlib/calls";
import { difficultiesOf, findDifficulty, onDifficulty } from "../../runtime/project/thlib/scenes";
import type { ListedScene } from "../../runtime/session/thlib/listing";
import { thlibSettings } from "../common/settings";
import type { IndexEntry, SceneIndex } from "./sceneIndex";

/** A long file is parsed only at a pause in the typing. VS Code moves the lenses with their lines meanwhile. */
const LONG_FILE_LINES = 2000;
const MS_OF_PAUSE = 700;

/**
 * Puts "Run this card" and "Run this stage" above the calls that make them, and beside it the choices for the run.
 * A boot of the game tells which functions make them. The places come from the text alone, so they follow each key.
 */
export class SceneLenses implements vscode.CodeLensProvider, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.changed.event;
  private readonly listeners: vscode.Disposable;

  constructor(private readonly index: SceneIndex) {
    this.listeners = vscode.Disposable.from(
      index.onDidChange(() => this.changed.fire()),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration("luastg.thlib")) this.changed.fire();
      }),
    );
  }

  async provideCodeLenses(
    document: vscode.TextDocument,
    token: vscode.CancellationToken,
  ): Promise<vscode.CodeLens[]> {
    if (document.isDirty && document.lineCount > LONG_FILE_LINES) await delay(MS_OF_PAUSE);
    if (token.isCancellationRequested) return [];
    const { uri } = document;
    const entry = this.index.peek(uri);
    const forAll = choiceLenses(uri, entry);
    const text = document.getText();
    const lenses = sceneCallsOf(fromText(text), scenesIn(entry, uri)).flatMap(({ call, scenes }) => {
      const { range } = document.lineAt(call.firstLine - 1);
      const commands = [
        ...runLenses(uri, call.id, scenes),
        { title: t`compare`, command: "luastg.compare", arguments: [uri, call.id] },
        ...difficultyLens(uri, call.id, scenes, entry),
        ...forAll,
      ];
      return commands.map((command) => new vscode.CodeLens(range, command));
    });
    if (!this.index.needsAsking(uri) || !/\b(boss|stage)\b/.test(text)) return lenses;
    const command = {
      title: t`$(search) Run the game to find all its cards and stages…`,
      command: "luastg.runScene",
      arguments: [uri],
    };
    return [new vscode.CodeLens(document.lineAt(0).range, command), ...lenses];
  }

  dispose(): void {
    this.listeners.dispose();
    this.changed.dispose();
  }
}

export function scenesIn(entry: IndexEntry | undefined, { fsPath }: vscode.Uri): ListedScene[] {
  const file = entry?.folder.pathOf(fsPath);
  return entry?.scenes.filter(({ place }) => file !== undefined && place?.file === file) ?? [];
}

/** The stage groups of a game that has one difficulty are its chapters. */
export function cardDifficulties({ difficulties }: IndexEntry): string[] {
  const all = difficultiesOf(difficulties);
  return new Set(all.map(({ rank }) => rank)).size > 1 ? all.map(({ name }) => name) : [];
}

function runLenses(uri: vscode.Uri, call: CallId, scenes: readonly ListedScene[]): vscode.Command[] {
  const command = "luastg.runScene";
  if (call.kind === "stage") return [{ title: t`$(play) Run this stage`, command, arguments: [uri, call] }];
  const card = { title: t`$(play) Run this card`, command, arguments: [uri, call] };
  const hasNoBoss = scenes.length > 0 && scenes.every(({ boss }) => boss === undefined);
  return hasNoBoss
    ? [card]
    : [card, { title: t`whole boss`, command, arguments: [uri, call, { wholeBoss: true }] }];
}

/** There is none where there is nothing to choose, as for a stage that is written out for one difficulty. */
function difficultyLens(
  uri: vscode.Uri,
  call: CallId,
  scenes: readonly ListedScene[],
  entry: IndexEntry | undefined,
): vscode.Command[] {
  const command = "luastg.chooseDifficulty";
  const chosen = thlibSettings(uri).get("difficulty", "");
  const own = [...new Set(scenes.flatMap(({ difficulty }) => difficulty ?? []))];
  if (!entry || (call.kind === "stage" && own.length === 0)) {
    const isFixed = call.kind === "stage" && call.name !== "";
    return isFixed ? [] : [{ title: chosen || t`default difficulty`, command, arguments: [uri] }];
  }
  const names = own.length > 0 ? own : cardDifficulties(entry);
  const usual = own.length > 0 ? undefined : findDifficulty(entry.difficulties, chosen)?.name;
  const title = usual ?? onDifficulty(names, (name) => name, chosen) ?? "";
  return names.length > 1 ? [{ title: asText(title), command, arguments: [uri, names] }] : [];
}

function choiceLenses(uri: vscode.Uri, entry: IndexEntry | undefined): vscode.Command[] {
  const settings = thlibSettings(uri);
  const chosen = asText(settings.get("player", "")) || t`default player`;
  const player = settings.get("invincible") ? t`${chosen}, invincible` : chosen;
  const [power, preset] = [settings.get("power"), asText(settings.get("preset", ""))];
  const lenses = [
    { title: t`as ${player}`, command: "luastg.choosePlayer" },
    {
      title: typeof power === "number" ? t`power ${power}` : t`default power`,
      command: "luastg.choosePower",
    },
  ];
  if (preset || entry?.presets.length)
    lenses.push({ title: preset ? t`preset ${preset}` : t`no preset`, command: "luastg.choosePreset" });
  return lenses.map((lens) => ({ ...lens, arguments: [uri] }));
}

/** VS Code would show `$(name)` as an icon. */
export function asText(text: string): string {
  return text.replaceAll("$(", "\\$(");
}
