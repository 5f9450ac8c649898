// Which of a game's files are published. docs/reference/sites.md states these rules for users.

import { t } from "../../l10n";
import type { SiteEntry } from "../../protocol/site";
import type { FileChoices } from "../../runtime/engine/gameTypes";
import { MEGABYTE } from "../../runtime/files/limits";
import {
  baseName,
  directoryOf,
  isOutsideRoot,
  isSameName,
  joinPath,
  PARENT,
  toGamePath,
} from "../../runtime/files/paths";
import { Reader } from "../../runtime/files/reader";
import type { SaveEntry } from "../../runtime/files/saves";
import { parseLooseJson } from "../../runtime/files/text";
import type { ZipEntry } from "../../runtime/formats/zip/centralDirectory";
import { ZipArchive } from "../../runtime/formats/zip/zipArchive";
import { isFile, MOD_ENTRY, textOf } from "../../runtime/project/scripts";
import { STAND_INS_FILE } from "../../runtime/project/standIns";
import type { Recording } from "../../runtime/session/recording/recording";
import { realPath, unlessFailing } from "../disk/diskFiles";
import type { LocatedGame } from "../project/locateGame";
import { NamedFiles } from "../project/namedFiles";
import { ProjectFolder } from "../project/projectFolder";
import { ProjectService } from "../project/projectService";
import { MARKER_FILE } from "./destination";
import {
  ASSET,
  DOCUMENT,
  HIDDEN,
  isProgram,
  MOSTLY_SAVES,
  ONLY_SAVES,
  type Reason,
  reasonByName,
  SCRIPT,
} from "./fileKinds";
import { Mentions } from "./mentions";

export interface GameEntry extends Omit<SiteEntry, "extent"> {
  /**
   * `unpacked`: a zip whose files are entries. `sealed`: one whose password is not known. `empty`: only its name is
   * published. `compiled`: Lua from an Editor Sharp project, which may have the name of its source.
   */
  form?: "unpacked" | "sealed" | "empty" | "compiled";
}

export interface Selection {
  /** A directory comes before what is in it, and a pack's files are in the order stored. */
  published: GameEntry[];
  leftOut: (GameEntry & { reason: Reason })[];
  mentions: Mentions;
  read(path: string): Promise<Uint8Array>;
}

const MAX_ENTRIES = 50_000;
/** Of a data file. A script is searched whatever its size. */
const MAX_SEARCHED_BYTES = 8 * MEGABYTE;

/** @param moreCode Lua that runs with the game, but is in none of its files */
export function selectFiles(game: LocatedGame, choices: FileChoices, moreCode: string): Promise<Selection> {
  return new Selector(game, choices).select(moreCode);
}

/** The Lua of a run's settings. */
export function codeIn({ evalSource, practice, args }: Recording["settings"]): string {
  return [evalSource, practice?.setup, ...args].join("\n");
}

/** Saves that make the author's folder look to a game as its site does. */
export function hidingSaves({ leftOut }: Selection): SaveEntry[] {
  const paths = new Set(leftOut.map(({ path }) => path));
  // A game may have only so many saves, so one hides a whole folder. But it may make a folder of saves again.
  return leftOut.flatMap(({ path, packed, reason }) =>
    packed || isOutsideRoot(path) || (reason !== "save" && paths.has(directoryOf(path)))
      ? []
      : { path, kind: "removed" },
  );
}

/** A tester played without the author's settings and scores, so the replay must not find them either. */
export async function asPublished(recording: Recording, game: LocatedGame): Promise<Recording> {
  const { settings } = recording;
  if (!settings.published) return recording;
  const mod = settings.mod && (game.mod ?? settings.mod);
  const hiding = hidingSaves(await selectFiles({ ...game, mod }, settings.published, codeIn(settings)));
  const saves = new Map([...hiding, ...(settings.saves ?? [])].map((entry) => [entry.path, entry]));
  return { ...recording, settings: { ...settings, saves: [...saves.values()] } };
}

/** Takes what is sure to be wanted, and then whatever that names, until nothing more is named. */
class Selector {
  private readonly service: ProjectService;
  private readonly folder: ProjectFolder;
  private readonly mentions = new Mentions();
  private readonly entries: GameEntry[] = [];
  private readonly taken = new Set<GameEntry>();
  private readonly refused = new Map<GameEntry, Reason>();
  /** The scripts and the data that have been searched for names. */
  private readonly texts: string[] = [];
  private readonly userFolder: string | undefined;
  /** Present if the game is one script among others, with which it shares its folder. */
  private besideSketch: NamedFiles | undefined;

  constructor(
    private readonly game: LocatedGame,
    private readonly choices: FileChoices,
  ) {
    const { files } = game;
    this.service = new ProjectService(files);
    this.folder = new ProjectFolder(files, files.root);
    const user: unknown = parseLooseJson(textOf(files, "config.json"))?.file_system?.user;
    this.userFolder = typeof user === "string" ? toGamePath(user) : undefined;
    for (const path of files.outsidePaths)
      if (isOutsideRoot(path)) this.mentions.outsidePaths.add(path.toLowerCase());
  }

  async select(moreCode: string): Promise<Selection> {
    const { entries, taken, refused, mentions } = this;
    mentions.add(Buffer.from(moreCode), "script");
    await this.addDirectory("");
    do await this.takeAllWanted();
    while (await this.unsealPack());
    for (const entry of entries) this.reconsider(entry);

    const published = this.withoutEmptiedFolders(
      entries.filter((entry) => taken.has(entry) && !refused.has(entry)),
    );
    const isPublished = new Set(published);
    const reasonFor = (entry: GameEntry): Reason =>
      refused.get(entry) ?? (this.isOtherGame(entry) ? "otherGame" : "unnamed");
    const leftOut = entries
      .filter((entry) => !isPublished.has(entry) && (refused.has(entry) || !isOutsideRoot(entry.path)))
      .map((entry) => ({ ...entry, reason: reasonFor(entry) }));
    return { published, leftOut, mentions, read: (path) => this.read(path) };
  }

  private async takeAllWanted(): Promise<void> {
    const { entries, taken, refused } = this;
    const { files, sketch } = this.game;
    for (let count = -1; count < taken.size;) {
      count = taken.size;
      if (sketch !== undefined && sketch !== "main.lua" && sketch !== MOD_ENTRY)
        this.besideSketch = new NamedFiles(files, [sketch, STAND_INS_FILE, ...this.texts]);
      // It grows on the way.
      for (const entry of entries)
        if (!taken.has(entry) && !refused.has(entry) && this.isWanted(entry)) await this.take(entry);
    }
  }

  /** The rules that need all the scripts to have been searched. */
  private reconsider(entry: GameEntry): void {
    const { mentions, refused } = this;
    const { path, info, packed, form } = entry;
    if (info.kind === "file" && mentions.writes(path) && !this.isIncluded(path)) refused.set(entry, "save");
    // A module that is a DLL counts as native code, which `--missing-assets placeholder` lets a game go without.
    const isLibrary = refused.get(entry) === "program" && !packed && /\.dll$/i.test(path);
    if (isLibrary && mentions.hasStem(baseName(path))) {
      refused.delete(entry);
      this.taken.add(Object.assign(entry, { form: "empty" }));
    }
    const sealed = form === "sealed" ? this.storedIn(path) : undefined;
    const barred = sealed?.find(
      ({ name }) => HIDDEN.test(name) || reasonByName(name) || ONLY_SAVES.test(name),
    );
    if (barred)
      throw new Error(
        t`${path} holds ${barred.name}, which must not be published. The pack has a password, so take that file out of it yourself.`,
      );
  }

  private async addDirectory(path: string): Promise<void> {
    const [{ entries }] = await this.service.index(path, { isShallow: true });
    for (const { name, ...entry } of entries) this.add({ ...entry, path: joinPath(path, name) });
  }

  private add(entry: GameEntry): void {
    if (this.entries.push(entry) > MAX_ENTRIES)
      throw new Error(t`The game has more than the ${MAX_ENTRIES} files and folders that can be exported.`);
    if (this.isCompiled(entry.path)) entry.form = "compiled";
    const reason = this.reasonAgainst(entry);
    if (reason) this.refused.set(entry, reason);
  }

  private reasonAgainst({ path, info, packed, form }: GameEntry): Reason | undefined {
    const { files } = this.game;
    if (this.choices.exclude.some((excluded) => isWithin(path, excluded))) return "excluded";
    if (this.choices.include.some((included) => isWithin(included, path))) return undefined;
    if (HIDDEN.test(path)) return "hidden";
    if (info.kind === "directory") {
      if (isFile(files, joinPath(path, MARKER_FILE))) return "export";
      return isFile(files, joinPath(path, "saves.json")) && files.stat(joinPath(path, "files"))
        ? "save"
        : undefined;
    }
    if (form === "compiled") return undefined;
    const reason = reasonByName(path);
    if (reason || this.isIncluded(path)) return reason;
    const inner = packed ? path.slice(packed.pack.length + 1) : path;
    const isInUserFolder = this.userFolder && isWithin(path, this.userFolder);
    const isSave =
      MOSTLY_SAVES.test(inner) && !ASSET.test(inner) && !SCRIPT.test(inner) && !inner.endsWith("/");
    return isInUserFolder || ONLY_SAVES.test(inner) || isSave ? "save" : undefined;
  }

  private isWanted(entry: GameEntry): boolean {
    const { mentions, besideSketch } = this;
    const { path, info } = entry;
    const [folder, name] = [directoryOf(path), baseName(path)];
    if (this.choices.include.some((included) => isWithin(path, included) || isWithin(included, path)))
      return true;
    if (isOutsideRoot(path)) {
      if (![...mentions.outsidePaths].some((named) => isWithin(path, named) || isWithin(named, path)))
        return false;
    } else if (this.isOtherGame(entry)) {
      return mentions.leadsInto(path.replace(/\.zip$/i, ""));
    } else if (besideSketch && folder === "") {
      if (!besideSketch.has(name) && (SCRIPT.test(name) || !mentions.hasExtension(name))) return false;
    } else if (
      besideSketch &&
      info.kind === "file" &&
      !entry.packed &&
      !mentions.leadsInto(path.split("/")[0])
    ) {
      // Only a plain word, such as "x", has named its folder.
      const isNamed = name === "init.lua" || mentions.hasStem(name) || mentions.hasExtension(name);
      if (!isNamed && !mentions.lists(folder)) return false;
    }
    const isListed = folder !== entry.packed?.pack && mentions.lists(folder);
    if (info.kind === "directory" || name === "" || entry.form === "compiled") return true;
    if (SCRIPT.test(path)) return !MOSTLY_SAVES.test(path) || mentions.hasStem(name);
    if (ASSET.test(path) || mentions.hasName(name)) return true;
    // Pack Mod leaves NAME/NAME.zip, and THlib's launcher finds its mods by listing them.
    if (/\.zip$/i.test(name))
      return (
        !isSameName(name, `${baseName(folder)}.zip`) &&
        (mentions.hasStem(name) || isListed || folder === "mod")
      );
    if (DOCUMENT.test(name)) return false;
    return entry.image !== undefined || entry.media !== undefined || mentions.hasExtension(name) || isListed;
  }

  /** Another mod of the same THlib, or a game in a folder beside the sketch. */
  private isOtherGame({ path, info }: GameEntry): boolean {
    const { files, mod } = this.game;
    if (this.besideSketch) return directoryOf(path) === "" && isFile(files, joinPath(path, "main.lua"));
    if (!mod || directoryOf(path) !== "mod" || (info.kind === "file" && !/\.zip$/i.test(path))) return false;
    return ![mod, "launcher"].some((name) => isSameName(baseName(path).replace(/\.zip$/i, ""), name));
  }

  private async take(entry: GameEntry): Promise<void> {
    const { path, info } = entry;
    if (info.kind === "directory") {
      if (this.leadsBack(path)) return void this.refused.set(entry, "unnamed");
      this.taken.add(entry);
      return this.addDirectory(path);
    }
    this.taken.add(entry);
    if (entry.image ?? entry.media) return;
    const isScript = SCRIPT.test(path) || entry.form === "compiled";
    // It may be a large pack, of which only the start is wanted here.
    const onDisk = !entry.packed && !isScript && unlessFailing(() => this.game.files.open(path));
    const file = new Reader(onDisk || (await this.read(path)));
    if (isProgram(file)) this.refused.set(entry, "program");
    else if (file.has("PK\x03\x04", 0) || /\.zip$/i.test(path)) await this.takePack(entry);
    else if (isScript || info.size <= MAX_SEARCHED_BYTES) {
      const bytes = await this.read(path);
      if (!isScript && bytes.includes(0)) return;
      this.mentions.add(bytes, isScript ? "script" : "data");
      this.texts.push(path);
    }
  }

  private async takePack(entry: GameEntry): Promise<void> {
    // The engine mounts only a pack that is on disk.
    if (entry.packed) return void this.refused.set(entry, "source");
    const stored = this.storedIn(entry.path);
    // It fails to load all the same, and nobody can tell what it holds.
    if (!stored) entry.form = "empty";
    else if (stored.some(({ name }) => name === MARKER_FILE)) this.refused.set(entry, "export");
    else if (stored.some(({ isEncrypted }) => isEncrypted)) entry.form = "sealed";
    else if (!(await this.unpack(entry)))
      throw new Error(t`The pack ${entry.path} is damaged. Pack it again, or exclude it.`);
  }

  /** Whether a password in the scripts has opened one more. Every visitor can read that password anyway. */
  private async unsealPack(): Promise<boolean> {
    for (const entry of this.entries.filter(({ form }) => form === "sealed"))
      for (const password of this.mentions.passwords()) if (await this.unpack(entry, password)) return true;
    return false;
  }

  /** False if the pack cannot be read. */
  private async unpack(entry: GameEntry, password?: string): Promise<boolean> {
    const { path: pack } = entry;
    const index = await this.service.indexPack(pack, password);
    if (!index) return false;
    entry.form = "unpacked";
    for (const { name, checksum, ...file } of index)
      this.add({ ...file, path: `${pack}/${name}`, packed: { pack, checksum } });
    return true;
  }

  private storedIn(pack: string): ZipEntry[] | undefined {
    return unlessFailing(() => [...new ZipArchive(this.game.files.open(pack), {}).entries.values()]);
  }

  /** The name of a folder may be private too. One that a script names stays, as the game may write to it. */
  private withoutEmptiedFolders(entries: GameEntry[]): GameEntry[] {
    const isFolder = ({ path, info }: GameEntry): boolean => info.kind === "directory" || path.endsWith("/");
    const needed = new Set<string>();
    for (const entry of entries) {
      const path = entry.path.replace(/\/$/, "");
      if (isFolder(entry) && !this.mentions.hasName(baseName(path)) && !this.isIncluded(path)) continue;
      for (let above = path; above !== ""; above = directoryOf(above)) needed.add(above);
    }
    return entries.filter(({ path }) => needed.has(path.replace(/\/$/, "")));
  }

  /** Whether a link, or a way through the folders above, has come to a folder that it started from. */
  private leadsBack(path: string): boolean {
    const real = realPath(this.folder.fileOf(path));
    for (let above = path; above !== "";) {
      above = directoryOf(above);
      if (realPath(this.folder.fileOf(above)) === real && baseName(path) !== PARENT) return true;
    }
    return false;
  }

  private isCompiled(path: string): boolean {
    const { sharp } = this.game.files;
    return (
      !!sharp &&
      path.startsWith(`${sharp.path}/`) &&
      !!sharp.mod.entry(path.slice(sharp.path.length + 1))?.bytes
    );
  }

  private isIncluded(path: string): boolean {
    return this.choices.include.some((included) => isWithin(path, included));
  }

  private async read(path: string): Promise<Uint8Array> {
    const [bytes] = await this.service.read([path]);
    if (!bytes) throw new Error(t`${path} cannot be read.`);
    return bytes;
  }
}

function isWithin(path: string, folder: string): boolean {
  return `${path}/`.toLowerCase().startsWith(`${folder}/`.toLowerCase());
}
