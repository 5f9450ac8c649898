// A game as a static web site, for `lstg export` and Export for the Web.

import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { t } from "../../l10n";
import { joinFiles } from "../../protocol/files/fileService";
import type { Manifest, SiteEntry, SiteStart } from "../../protocol/site";
import type { FileChoices, RunSettings } from "../../runtime/engine/gameTypes";
import { MEGABYTE } from "../../runtime/files/limits";
import { toGamePath } from "../../runtime/files/paths";
import { formatRecording } from "../../runtime/session/recording/format";
import type { Recording } from "../../runtime/session/recording/recording";
import { buildSharpOutput } from "../authoring/sharpOutput";
import { sitePage } from "../pages/sitePage";
import { folderNameOf, type LocatedGame } from "../project/locateGame";
import { identityOf } from "../project/recordingFiles";
import { Chunk, deflate, downloadOf, LaterChunks } from "./chunks";
import { checkSiteDestination, isZip, type SiteContents, writeSite } from "./destination";
import { engineFilesFor, needsFullWorker } from "./engineParts";
import { SCRIPT } from "./fileKinds";
import { MachinePaths } from "./machinePaths";
import { codeIn, type Selection, selectFiles } from "./selection";

export interface SiteOptions extends Partial<FileChoices> {
  /** A folder, or a file that ends in `.zip`. */
  destination: string;
  /** The path of dist/. */
  bundles: string;
  settings: RunSettings;
  /** If not, each run takes its seed from the clock. */
  hasFixedSeed?: boolean;
  title?: string;
  saveId?: string;
}

/** A zip is made in memory. */
const MAX_MEGABYTES = { folder: 4096, zip: 1024 };
/** Data comes with the scripts, since a frame waits for what it reads. These bound what that adds to the start. */
const MAX_START_FILE_BYTES = 256 * 1024;
const MAX_START_DATA_BYTES = 4 * MEGABYTE;
const READS_GAMEPADS = /\b(xinput|dinput|XInputManager)\b/;

/** A game that is ready to be written. What it will publish can be shown first. */
export class Site {
  /** For the user. `trySite` and `write` add to them. */
  readonly warnings: string[] = [];
  readonly title: string;
  private readonly machinePaths: MachinePaths;

  private constructor(
    private readonly game: LocatedGame,
    private readonly options: SiteOptions,
    /** With nothing of this machine in them. */
    readonly settings: RunSettings,
    readonly selection: Selection,
  ) {
    const { files, sketch, mod } = game;
    const ownName =
      sketch === undefined || /^(main|root)\.lua$/.test(sketch) ? undefined : sketch.replace(/\.lua$/i, "");
    this.title = options.title || (mod ?? ownName ?? folderNameOf(files.root).replace(/\/game$/, ""));
    this.machinePaths = new MachinePaths([files.root, ...files.mounts.map(({ folder }) => folder)]);
  }

  /** @throws Error if the destination is someone else's, or the game cannot be exported */
  static async prepare(game: LocatedGame, options: SiteOptions): Promise<Site> {
    const { destination, include = [], exclude = [] } = options;
    checkSiteDestination(destination);
    const { sharp, openFolders } = game.files;
    // Its errors would otherwise be compiled into the game, with their paths.
    const skipsMissing = options.settings.missingAssets === "placeholder";
    if (sharp) buildSharpOutput(sharp.mod.project, { allowed: openFolders, skipsMissing });

    // One that is no path is reported below, as it is typed.
    const pathInGame = (path: string): string => toGamePath(path) || path;
    const published = { include: include.map(pathInGame), exclude: exclude.map(pathInGame) };
    const { practice } = options.settings;
    const preset = practice?.preset && { ...practice.preset, file: basename(practice.preset.file) };
    const settings = {
      ...options.settings,
      saves: undefined,
      practice: practice && { ...practice, preset },
      published,
    };
    const selection = await selectFiles(game, published, codeIn(settings));

    const known = new Set(
      [...selection.published, ...selection.leftOut].map(({ path }) => path.replace(/\/$/, "").toLowerCase()),
    );
    const unknown = [...published.include, ...published.exclude].find(
      (path) => !known.has(path.toLowerCase()),
    );
    if (unknown !== undefined)
      throw new Error(
        t`The game has no ${unknown} to include or exclude. Give the path as the list of files shows it.`,
      );
    const site = new Site(game, options, settings, selection);
    const limit = MAX_MEGABYTES[isZip(destination) ? "zip" : "folder"];
    if (site.totalBytes > limit * MEGABYTE)
      throw new Error(t`The game is larger than the ${limit} MB that can be exported to ${destination}.`);
    return site;
  }

  /** The files whose contents are published, by path. */
  get files(): { path: string; size: number }[] {
    return this.selection.published
      .filter(({ path, form }) => !path.endsWith("/") && form !== "unpacked" && form !== "empty")
      .flatMap(({ path, info }) => (info.kind === "file" ? { path, size: info.size } : []))
      .sort(byPath);
  }

  get totalBytes(): number {
    return this.files.reduce((sum, { size }) => sum + size, 0);
  }

  async write(): Promise<void> {
    const { game, settings, options } = this;
    const identity = identityOf(game);
    // The folder of a lone sketch may be the user's own.
    if (game.sketch !== undefined) identity.name = game.sketch;
    const blank = formatRecording({ identity, settings, frames: 0, inputs: [], edits: [], checks: {} });
    // Players keep their saves when the project has moved. A card does not share those of its whole game.
    const name = settings.practice ? `${identity.name} (card or stage)` : identity.name;
    const earlier = checkSiteDestination(options.destination);
    const newId = `${identity.location ?? ""}${settings.practice ? "-practice" : ""}`;
    const saveId = options.saveId || (earlier?.game === name ? earlier.saveId : newId);
    await writeSite(
      options.destination,
      { game: name, saveId },
      this.contents(saveId, JSON.parse(blank) as Recording),
    );
  }

  private async *contents(saveId: string, blankRecording: Recording): SiteContents {
    const { selection, settings, title } = this;
    const { bundles, hasFixedSeed = false } = this.options;
    const [first, later] = [new Chunk(0), new LaterChunks(this.totalBytes)];
    const entries = yield* this.addEntries(first, later);
    const engineFiles: Manifest["engineFiles"] = {};
    const readBlanked = async (path: string): Promise<Uint8Array> =>
      this.machinePaths.blank(await selection.read(path));
    for await (const { name, bytes, isNeededAtStart } of engineFilesFor(
      selection,
      settings,
      bundles,
      readBlanked,
    )) {
      engineFiles[name] = isNeededAtStart ? first.add(bytes) : await later.add(bytes, { mayCompress: true });
      yield* later.output.splice(0);
    }
    await later.finish();
    yield* later.output;

    const readsGamepads = selection.mentions.uses(READS_GAMEPADS);
    const manifest: Manifest = {
      title,
      saveId,
      blankRecording,
      hasFixedSeed,
      readsGamepads,
      entries,
      engineFiles,
      chunks: later.finished,
    };
    const read = (name: string): Promise<Buffer> => readFile(join(bundles, name));
    const parts = {
      start: await deflate(joinFiles([Buffer.from(JSON.stringify(manifest)), first.bytes])),
      worker: await read(needsFullWorker(selection, settings) ? "site/fullWorker.js" : "site/leanWorker.js"),
      player: await read("site/player.js"),
    };
    const [start, worker, player] = [
      downloadOf(parts.start, "bin"),
      downloadOf(parts.worker, "js"),
      downloadOf(parts.player, "js"),
    ];
    yield [start.url, parts.start];
    yield [worker.url, parts.worker];
    yield [player.url, parts.player];
    yield ["ThirdPartyNotices.txt", await read("site/ThirdPartyNotices.txt")];
    const [style, icon, translations] = (
      await Promise.all(["site/player.css", "icon.svg", "site/translations.json"].map(read))
    ).map(String);
    const page = { title, style, icon, start, worker, script: player.url };
    yield [
      "index.html",
      Buffer.from(sitePage({ ...page, translations: JSON.parse(translations) as SiteStart["translations"] })),
    ];
  }

  /** Yields each later chunk as it is finished, so that the game is never in memory whole. */
  private async *addEntries(
    first: Chunk,
    later: LaterChunks,
  ): AsyncGenerator<[string, Uint8Array], SiteEntry[]> {
    const entries: SiteEntry[] = [];
    let startDataBytes = 0;
    for (const { form, ...entry } of this.selection.published) {
      const { path, info, image, media } = entry;
      if (info.kind === "directory" || form === "unpacked") {
        entries.push(entry);
        continue;
      }
      const original = form === "empty" ? new Uint8Array() : await this.selection.read(path);
      const bytes = form === "sealed" ? original : this.machinePaths.blank(original);
      if (bytes !== original)
        this.warnings.push(t`${path} has a path of your computer. It is blanked in the published copy.`);

      const isMedia = image !== undefined || media !== undefined;
      const isScript = form === "compiled" || SCRIPT.test(path);
      const isSmallData =
        !isMedia &&
        !isScript &&
        bytes.length <= MAX_START_FILE_BYTES &&
        (startDataBytes += bytes.length) <= MAX_START_DATA_BYTES;
      const mayCompress = !/\.(png|jpe?g|webp|ogg|mp3|flac|wav|zip)$/i.test(path);
      const extent =
        isScript || isSmallData || bytes.length === 0
          ? first.add(bytes)
          : await later.add(bytes, { mayCompress });
      entries.push({ ...entry, info: { kind: "file", size: bytes.length }, extent });
      yield* later.output.splice(0);
      // The reads are synchronous, and other extensions share this thread.
      await nextTurn();
    }
    return entries;
  }
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : 1;
}
