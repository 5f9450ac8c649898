import { existsSync } from "node:fs";
import { dirname } from "node:path";
import * as vscode from "vscode";
import {
  type BookmarkStore,
  liesIn,
  startingAt,
  type StoredBookmark,
  withoutRun,
} from "../../host/disk/bookmarkStore";
import { t } from "../../l10n";
import type { RunSoFar } from "../../protocol/player";
import { asPlainText, registerCommands } from "../common/commands";
import { askForText, pick } from "../common/prompts";
import { chooseSource, findGame } from "../project/findGame";
import { bookmarksOf } from "../project/projectSaves";
import type { RunController } from "../run/runController";

/** Each takes the bookmark's name as an argument, and otherwise asks for it. */
export function registerBookmarkCommands(context: vscode.ExtensionContext, session: RunController): void {
  const bookmarks = new Bookmarks(session, context.globalStorageUri);
  const nameIn = (argument: unknown): string | undefined =>
    typeof argument === "string" ? argument : undefined;
  registerCommands(context, {
    "luastg.addBookmark": (name) => bookmarks.add(nameIn(name)),
    "luastg.goToBookmark": (name) => bookmarks.goTo(nameIn(name)),
    "luastg.removeBookmark": (name) => bookmarks.remove(nameIn(name)),
  });
  context.subscriptions.push(
    session.listen({
      addBookmark: () => void vscode.commands.executeCommand("luastg.addBookmark"),
      chooseBookmark: () => void vscode.commands.executeCommand("luastg.goToBookmark"),
    }),
  );
}

class Bookmarks {
  constructor(
    private readonly session: RunController,
    private readonly storage: vscode.Uri,
  ) {}

  async add(given: string | undefined): Promise<void> {
    const { controls, panel, current } = this.session;
    controls.pause();
    const run = await panel.call.recorder.runSoFar();
    if (!current || run.frame === 0) throw new Error(t`The game has not drawn a frame yet.`);
    const store = bookmarksOf(current.game, this.storage);
    const taken = new Set(load(store).map(({ name }) => name));
    const validateInput = (text: string): string | undefined => {
      if (text.trim() === "") return t`Give the bookmark a name.`;
      return taken.has(text.trim())
        ? asPlainText(t`There is already a bookmark called ${text.trim()}.`)
        : undefined;
    };
    if (given === undefined) await panel.keyboard.whenReleased();
    const title = t`Bookmark frame ${run.frame}`;
    const placeHolder = t`The bookmark's name`;
    const name = given ?? (await askForText({ title, placeHolder, validateInput }));
    if (name === undefined) return;
    const problem = validateInput(name);
    if (problem) throw new Error(problem);
    await store.add(name.trim(), current.source.fsPath, run);
    await this.showOnTimeline();
  }

  /** A bookmark that does not lie in the present run starts its own. */
  async goTo(given: string | undefined): Promise<void> {
    const { session } = this;
    const { store, bookmark } = (await this.choose(given, t`Go to a bookmark`)) ?? {};
    if (!store || !bookmark) return;
    const run = await this.runSoFar();
    if (run && liesIn(bookmark, run)) {
      session.panel.uncover();
      return session.controls.showBookmark(withoutRun(bookmark));
    }
    await session.run(sourceOf(bookmark), (launch) => startingAt(launch, bookmark, store.load().bookmarks));
  }

  async remove(given: string | undefined): Promise<void> {
    const chosen = await this.choose(given, t`Remove a bookmark`);
    if (!chosen) return;
    chosen.store.remove(chosen.bookmark);
    await this.showOnTimeline();
  }

  /** Among those of the running game, or else of the game that Run would start. */
  private async choose(
    name: string | undefined,
    title: string,
  ): Promise<{ store: BookmarkStore; bookmark: StoredBookmark } | undefined> {
    const { session } = this;
    const source = session.state === "ended" ? chooseSource(undefined, session.source) : undefined;
    const game = session.state === "ended" ? source && (await findGame(source)) : session.current?.game;
    if (!game) return undefined;
    const store = bookmarksOf(game, this.storage);
    const bookmarks = load(store);
    if (name !== undefined) {
      const bookmark = bookmarks.find((other) => other.name === name);
      if (!bookmark) throw new Error(asPlainText(t`This project has no bookmark called ${name}.`));
      return { store, bookmark };
    }
    if (bookmarks.length === 0)
      return void vscode.window.showInformationMessage(
        t`This project has no bookmarks. While a game runs, Alt+M adds one at the displayed frame.`,
      );
    const run = await this.runSoFar();
    await session.panel.keyboard.whenReleased();
    const items = bookmarks.map((bookmark) => itemOf(bookmark, run));
    const item = await pick(items, { title, placeHolder: t`The bookmark's name`, matchOnDetail: true });
    return item && { store, bookmark: item.bookmark };
  }

  private async showOnTimeline(): Promise<void> {
    const { current, panel } = this.session;
    const run = await this.runSoFar();
    if (!current || !run) return;
    const { bookmarks } = bookmarksOf(current.game, this.storage).load();
    panel.notify.player.setBookmarks(bookmarks.filter((bookmark) => liesIn(bookmark, run)).map(withoutRun));
  }

  /** Absent if no game is running. */
  private runSoFar(): Promise<RunSoFar | undefined> {
    return this.session.panel.call.recorder.runSoFar().catch(() => undefined);
  }
}

function load(store: BookmarkStore): StoredBookmark[] {
  const { bookmarks, problems } = store.load();
  for (const problem of problems) void vscode.window.showWarningMessage(asPlainText(problem));
  return bookmarks;
}

function itemOf(
  bookmark: StoredBookmark,
  run: RunSoFar | undefined,
): vscode.QuickPickItem & { bookmark: StoredBookmark } {
  const { name, title, frame, loop } = bookmark;
  return {
    bookmark,
    label: name,
    description: loop ? t`frame ${frame}, in a loop from ${loop.from} to ${loop.to}` : t`frame ${frame}`,
    detail: run && !liesIn(bookmark, run) ? t`${title}. It replaces the present run.` : title,
  };
}

/** Any file of a project runs it, so if that one is gone, its folder will do. A sketch is the file itself. */
function sourceOf({ name, source, settings }: StoredBookmark): vscode.Uri {
  if (settings.sketch !== undefined && !existsSync(source))
    throw new Error(asPlainText(t`The bookmark ${name} is in ${source}, which no longer exists.`));
  let path = source;
  while (!existsSync(path) && dirname(path) !== path) path = dirname(path);
  return vscode.Uri.file(path);
}
