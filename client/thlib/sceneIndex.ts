import { join } from "node:path";
import { Worker } from "node:worker_threads";
import * as vscode from "vscode";
import { diskPaths, realPath } from "../../host/disk/diskFiles";
import type { Listing, ListRequest } from "../../host/project/listWorker";
import { type LocatedGame, thlibFolderOf } from "../../host/project/locateGame";
import { presetNames } from "../../host/project/presetFiles";
import { ProjectFolder } from "../../host/project/projectFolder";
import { sharpProjectOf } from "../../host/project/sharpMod";
import { t } from "../../l10n";
import { isSharpProject } from "../../runtime/formats/editorSharp/mod";
import { scriptEngineFor } from "../common/settings";
import { withAllowedFolders } from "../project/allowFolders";
import { gameWithoutAsking } from "../project/hostGame";
import { runSettingsFor } from "../run/prepareRun";

/** Leaves the processor to the reload that a save starts, and joins the saves of several files. */
const MS_AFTER_CHANGE = 1000;
const TIME_LIMIT_SECONDS = 120;
const MEMORY_LIMIT_MB = 2048;

/** What the last boot of a game found. */
export interface IndexEntry extends Listing {
  folder: ProjectFolder;
  presets: string[];
}

/** Of one mod, or of one game. */
interface Subject {
  /** It outlasts a boot that fails, as one does while a script is half written. */
  last?: IndexEntry;
  /** Absent once a file has changed. */
  current?: Promise<IndexEntry>;
  worker?: Worker;
  hasFailed?: boolean;
}

/** Knows the cards and stages of the games that are being edited, by booting each in a thread when its files change. */
export class SceneIndex implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly subjects = new Map<string, Subject>();
  private readonly folders = new Map<string, string | undefined>();
  private readonly listeners: vscode.Disposable;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly context: Pick<vscode.ExtensionContext, "extensionPath">) {
    const watcher = vscode.workspace.createFileSystemWatcher("**/*.{lua,zip,lstges,lstgproj}");
    const onFile = ({ fsPath }: vscode.Uri): void => this.outdate(fsPath);
    this.listeners = vscode.Disposable.from(
      watcher,
      watcher.onDidChange(onFile),
      watcher.onDidCreate(onFile),
      watcher.onDidDelete(onFile),
      // The watcher sees only the workspace's folders.
      vscode.workspace.onDidSaveTextDocument(({ uri, languageId }) => languageId === "lua" && onFile(uri)),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.outdate()),
      vscode.workspace.onDidChangeConfiguration((event) => {
        const sections = ["luastg.thlib.game", "luastg.flavour", "luastg.allowedFolders", "luastg.run"];
        if (sections.some((section) => event.affectsConfiguration(section))) this.outdate();
      }),
    );
  }

  /**
   * What is known so far of the game that a file is in. It answers at once, and boots the game in the background if
   * need be. In Restricted Mode, opening a file runs nothing.
   */
  peek(source: vscode.Uri): IndexEntry | undefined {
    const subject = this.subjectOf(source);
    if (subject && !subject.current && !this.timer && vscode.workspace.isTrusted) {
      const game = gameWithoutAsking(source);
      subject.current = game ? this.boot(subject, game, source) : Promise.reject(new Error());
      // The error is for whoever asks to run the game.
      subject.current.catch(() => {
        subject.hasFailed = true;
        this.changed.fire();
      });
    }
    return subject?.last;
  }

  /** Whether a file is in a THlib game that cannot be listed without the user's help. */
  needsAsking(source: vscode.Uri): boolean {
    const subject = this.subjectOf(source);
    return (
      subject !== undefined && !subject.last && (subject.hasFailed === true || !vscode.workspace.isTrusted)
    );
  }

  /** Boots the game unless nothing has changed since it last did. It rejects with the game's error. */
  async list(game: LocatedGame, source: vscode.Uri): Promise<IndexEntry> {
    const subject = this.subjectOf(source) ?? this.subjectAt(source.fsPath);
    const known = await subject.current?.catch(() => undefined);
    return known ?? (subject.current = this.boot(subject, game, source));
  }

  /** @param file the one that has changed, or none for all */
  outdate(file?: string): void {
    this.folders.clear();
    const outdated = [...this.subjects].filter(([folder, { last }]) => {
      const parts = [folder, ...(last?.folder.parts.map((part) => part.folder) ?? [])];
      return file === undefined || parts.some((part) => diskPaths.inside(realPath(part), realPath(file)));
    });
    if (outdated.length === 0) return;
    for (const [, subject] of outdated) subject.current = undefined;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.changed.fire();
    }, MS_AFTER_CHANGE);
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const { worker } of this.subjects.values()) void worker?.terminate();
    this.listeners.dispose();
    this.changed.dispose();
  }

  private subjectOf({ fsPath }: vscode.Uri): Subject | undefined {
    if (!this.folders.has(fsPath))
      this.folders.set(fsPath, isSharpProject(fsPath) ? sharpProjectOf(fsPath) : thlibFolderOf(fsPath));
    const folder = this.folders.get(fsPath);
    return folder === undefined ? undefined : this.subjectAt(folder);
  }

  /** Every boot must be remembered: it fires `onDidChange`, whose listeners ask for the list again. */
  private subjectAt(path: string): Subject {
    const subject = this.subjects.get(path) ?? {};
    this.subjects.set(path, subject);
    return subject;
  }

  private async boot(subject: Subject, game: LocatedGame, source: vscode.Uri): Promise<IndexEntry> {
    const files = withAllowedFolders(game.files);
    const { root, mounts, openFolders } = files;
    const listing = await this.ask(subject, {
      root,
      mounts,
      openFolders,
      mod: game.mod,
      sketch: game.sketch,
      choices: { ...runSettingsFor(source), missingAssets: "placeholder" },
      engine: scriptEngineFor(source),
    });
    subject.last = {
      ...listing,
      folder: new ProjectFolder(files, source.fsPath),
      presets: presetNames(game),
    };
    this.changed.fire();
    return subject.last;
  }

  /** One thread at a time runs for a subject. A boot of files that have since changed is let finish first. */
  private async ask(subject: Subject, workerData: ListRequest): Promise<Listing> {
    while (subject.worker) await new Promise((resolve) => subject.worker?.once("exit", resolve));
    const resourceLimits = { maxOldGenerationSizeMb: MEMORY_LIMIT_MB };
    const worker = new Worker(join(this.context.extensionPath, "dist/listWorker.js"), {
      workerData,
      resourceLimits,
    });
    const timeout = setTimeout(() => void worker.terminate(), TIME_LIMIT_SECONDS * 1000);
    subject.worker = worker;
    return new Promise((resolve, reject) => {
      worker.on("message", resolve).on("error", reject);
      worker.on("exit", () => {
        clearTimeout(timeout);
        subject.worker = undefined;
        reject(new Error(t`The game had not loaded after ${TIME_LIMIT_SECONDS} seconds.`));
      });
    });
  }
}
