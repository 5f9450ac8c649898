import { basename, dirname, join, resolve } from "node:path";
import * as vscode from "vscode";
import { trySite } from "../../host/playtest/siteTrial";
import type { TestCase, TestResult } from "../../host/playtest/testCase";
import { TestPool } from "../../host/playtest/testPool";
import { launchOf } from "../../host/project/launch";
import { type LocatedGame, thlibFolderOf } from "../../host/project/locateGame";
import { ProjectFolder } from "../../host/project/projectFolder";
import { checkSiteDestination, isZip } from "../../host/site/destination";
import { listOf, remindersFor, summaryOf } from "../../host/site/report";
import { Site } from "../../host/site/site";
import { t } from "../../l10n";
import type { Practice } from "../../runtime/project/thlib/practice";
import { asPlainText, givenUri, registerCommands } from "../common/commands";
import { askForText, pick } from "../common/prompts";
import { scriptEngineFor } from "../common/settings";
import { askForFolders } from "../project/allowFolders";
import { chooseSource, findGame, saveUnder } from "../project/findGame";
import { runSettingsFor } from "../run/prepareRun";
import type { RunController } from "../run/runController";
import { choicesFromSettings } from "../thlib/choices";
import { SceneIndex } from "../thlib/sceneIndex";
import { itemsFor, list } from "../thlib/thlibCommands";

const LIST_SCHEME = "luastg-export";
const LAST_DESTINATIONS = "siteDestinations";

/** The whole game, or else one card or stage of it. */
interface Part {
  title?: string;
  practice?: Practice;
}

/** It takes the URIs of something in the game and of the folder or zip. With both, it asks nothing. */
export function registerSiteCommand(context: vscode.ExtensionContext, session: RunController): void {
  registerCommands(context, {
    "luastg.exportForWeb": async (resource, destination) => {
      const source = chooseSource(givenUri(resource), session.source);
      // The Explorer's menu passes its selection second.
      if (source) await exportSite(context, source, givenUri(destination)?.fsPath);
    },
  });
}

async function exportSite(
  context: vscode.ExtensionContext,
  source: vscode.Uri,
  given: string | undefined,
): Promise<void> {
  const found = await findGame(source);
  if (!found) return;
  const game = { ...found, files: await askForFolders(found.files) };
  for (const { folder } of new ProjectFolder(game.files, source.fsPath).parts) {
    const [unsaved] = await saveUnder(folder);
    if (unsaved) throw new Error(t`The game was not exported, as ${unsaved.fileName} could not be saved.`);
  }
  const part = given === undefined ? await askForPart(context, source, game) : {};
  const destination = part && (given ?? (await askForDestination(context.workspaceState, source, game)));
  if (!part || destination === undefined) return;

  const choices = vscode.workspace.getConfiguration("luastg.export", source);
  const site = await withProgress(() =>
    Site.prepare(game, {
      destination,
      bundles: join(context.extensionPath, "dist"),
      settings: launchOf(game, { ...runSettingsFor(source), practice: part.practice }).settings,
      title: part.title ?? choices.get("title"),
      include: choices.get("include"),
      exclude: choices.get("exclude"),
    }),
  );
  const pool = new TestPool(game, { engine: scriptEngineFor(source) });
  const run = (test: TestCase): Promise<TestResult> =>
    new Promise((resolve) => void pool.run([test], { finished: (_, result) => resolve(result) }));
  await withProgress(() => trySite(site, run).finally(() => pool.dispose()));
  if (given === undefined && !(await confirm(site, destination))) return;
  await withProgress(() => site.write());

  if (site.warnings.length > 0) void vscode.window.showWarningMessage(asPlainText(site.warnings.join(" ")));
  const next = isZip(destination)
    ? t`Upload it to itch.io as an HTML game.`
    : t`Put the folder on any web server.`;
  void vscode.window.showInformationMessage(
    asPlainText(t`Exported ${summaryOf(site)} to ${basename(destination)}. ${next}`),
  );
}

function withProgress<Result>(work: () => Promise<Result>): Thenable<Result> {
  return vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: t`Export for the Web` },
    work,
  );
}

async function askForPart(
  context: vscode.ExtensionContext,
  source: vscode.Uri,
  game: LocatedGame,
): Promise<Part | undefined> {
  if (game.sketch !== undefined || (game.mod ?? thlibFolderOf(source.fsPath)) === undefined) return {};
  const title = t`Export for the Web`;
  const whole = { label: t`The whole game` };
  const choice = await pick([whole, { label: t`One card or stage…` }], { title });
  if (!choice || choice === whole) return choice && {};

  const index = new SceneIndex(context);
  const { scenes } = await list(index, source, game).finally(() => index.dispose());
  const item = await pick([...itemsFor(scenes), ...itemsFor(scenes, true)], {
    title,
    matchOnDescription: true,
  });
  if (!item) return undefined;
  const { name, scene, wholeBoss, difficulty } = item.target;
  const choices = choicesFromSettings(game, source);
  // Authors leave that setting on while they work.
  const practice = {
    ...scene,
    ...choices,
    wholeBoss,
    difficulty: difficulty ?? choices.difficulty,
    invincible: false,
  };
  return { title: name, practice };
}

async function askForDestination(
  state: vscode.Memento,
  source: vscode.Uri,
  { files, sketch, mod }: LocatedGame,
): Promise<string | undefined> {
  const folder = vscode.workspace.getWorkspaceFolder(source)?.uri.fsPath ?? dirname(source.fsPath);
  const key = [files.root, sketch, mod].join("\n");
  const last = state.get<Record<string, string | undefined>>(LAST_DESTINATIONS, {});
  const name = mod ?? (sketch?.replace(/^main\.lua$|\.lua$/i, "") || basename(files.root));
  const text = await askForText({
    title: t`Export for the Web`,
    prompt: t`A folder for a web server, or a name that ends in .zip for itch.io.`,
    value: last[key] ?? join(folder, `${name}-web`),
    validateInput(typed) {
      try {
        return void checkSiteDestination(resolve(folder, typed.trim()));
      } catch (error) {
        return asPlainText((error as Error).message);
      }
    },
  });
  const destination = text && resolve(folder, text.trim());
  if (destination) await state.update(LAST_DESTINATIONS, { ...last, [key]: destination });
  return destination || undefined;
}

/** The question stays open while the author scrolls through the list. */
async function confirm(site: Site, destination: string): Promise<boolean> {
  const reminders = [...site.warnings, ...remindersFor(site)].join("\n").replace(/(?<=[.:]) |(?<=。)/g, "\n");
  // It covers the first lines.
  const text = `${"\n".repeat(5)}${reminders}\n\n${listOf(site)}\n`;
  const provider = vscode.workspace.registerTextDocumentContentProvider(LIST_SCHEME, {
    provideTextDocumentContent: () => text,
  });
  try {
    // VS Code keeps a document by its URI, and must not show the list of an earlier export.
    const uri = vscode.Uri.from({
      scheme: LIST_SCHEME,
      path: t`Files to publish`,
      query: String(Date.now()),
    });
    await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One });
    const items = [{ label: t`Export`, description: basename(destination) }, { label: t`Cancel` }];
    const title = t`Publish ${summaryOf(site)}?`;
    return (await pick(items, { title, ignoreFocusOut: true })) === items[0];
  } finally {
    provider.dispose();
  }
}
