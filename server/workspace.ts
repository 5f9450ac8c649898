import { URI } from "vscode-uri";
import type { RunningResources } from "../protocol/languageServer";
import type { Flavour, ResourceKind } from "../runtime/catalog/types";
import { baseName, directoryOf, resolvePath } from "../runtime/files/paths";
import { affectsFlavour, detectFlavour } from "../runtime/project/flavour";
import { hasStages, MOD_ENTRY } from "../runtime/project/scripts";
import { STAND_INS_FILE } from "../runtime/project/standIns";
import { hostIn, hostsBeside } from "../runtime/project/thlib/mods";
import { append, getOrInsert } from "./collections";
import { Drive, type OpenFolder, splitUri } from "./files/drive";
import { FileTree, isScript } from "./files/fileTree";
import { HOST_FOLDER, type Place } from "./files/hostGame";
import { type Placement, Placements } from "./files/placement";
import { loadProject, reloadScript } from "./inference/loading";
import type { Project } from "./inference/project";
import type { Settings } from "./settings";
import { excerptOf } from "./source/excerpt";
import type { SourceFile } from "./source/sourceFile";

/** A script with all that a feature needs to answer about it. */
export interface Script {
  project: Project;
  file: SourceFile;
  settings: Settings;
}

/** Files whose change can alter which project a script belongs to. */
const PROJECT_MARKER = /^(config\.json|launch|launch\.lua|root\.lua|core\.lua|main\.lua)$/i;

/** The projects that the scripts in use belong to. Each is loaded when first asked about. */
export class Workspace {
  private readonly drives = new Map<string, Drive>();
  /** The open documents, by the editor's URI. */
  private readonly documents = new Map<string, Place>();
  /** By the URI of a game's or mod's folder, or of a sketch's file. */
  private readonly projects = new Map<string, { project: Project; drive: Drive }>();
  /** By the same keys. Forgotten when a file changes that could tell otherwise. */
  private readonly flavours = new Map<string, Flavour>();
  private readonly placements = new Placements();
  /** Changed since they were parsed. Typing costs nothing until a question comes. */
  private readonly stale = new Map<string, Place>();
  private readonly running = new Map<string, Map<string, ResourceKind[]>>();

  constructor(
    private readonly openFolder: OpenFolder,
    private readonly settingsFor: (uri: string) => Settings,
  ) {}

  /**
   * Absent where the server keeps silent. With `typingLine`, the script may be just an excerpt around that
   * line: good for what is asked at each keystroke, and for nothing that needs the whole file.
   */
  scriptAt(uri: string, typingLine?: number): Script | undefined {
    const settings = this.settingsFor(uri);
    const place = uri.startsWith("file:") ? this.placeOf(uri) : undefined;
    const project = place && this.projectOf(place, settings);
    if (!project) return undefined;
    const path = pathIn(project, place.path) ?? place.path;
    const [parsed, text] = [project.files.get(path), place.drive.unsaved.get(place.path)];
    const isTyping = typingLine !== undefined && this.stale.has(uri) && this.stale.size === 1;
    const excerpt =
      isTyping && parsed && text !== undefined ? excerptOf(parsed, text, typingLine) : undefined;
    project.showExcerpt(excerpt);
    if (!excerpt) this.refresh();
    if (!project.files.has(path) && text !== undefined) reloadScript(project, path);
    const file = excerpt ?? project.files.get(path);
    return file && { project, file, settings };
  }

  loadedProjects(): Project[] {
    this.refresh();
    return [...this.projects.values()].map(({ project }) => project);
  }

  /** The scripts in a folder, or the one at a file's URI. */
  scriptsUnder(uri: string): string[] {
    const { drive, path } = this.placeOf(uri);
    if (drive.stat(path)?.kind !== "directory") return [drive.uriOf(path)];
    return new FileTree(drive, path)
      .allFiles()
      .filter(isScript)
      .sort()
      .map((script) => drive.uriOf(resolvePath(path, script)));
  }

  /** `undefined` closes a document, after which the disk counts again. */
  setText(uri: string, text: string | undefined): void {
    if (!uri.startsWith("file:")) return;
    const place = this.placeOf(uri);
    if (text === undefined) place.drive.unsaved.delete(place.path);
    else place.drive.unsaved.set(place.path, text);
    this.stale.set(uri, place);
    if (text !== undefined) return void this.documents.set(uri, place);
    this.documents.delete(uri);
    // A sketch's project lasts as long as its document.
    const key = place.drive.uriOf(place.path);
    this.placements.forget(key);
    this.projects.delete(key);
    this.flavours.delete(key);
  }

  noteDiskChange(uri: string, change: "content" | "existence"): void {
    const { drive, path: reported } = this.placeAsTyped(uri);
    if (/(^|\/)(\.git|node_modules)\//.test(reported)) return;
    // A watcher gives the name as the disk has it, which spares a listing for each of a thousand new pictures.
    const name = baseName(reported);
    const place = { drive, path: resolvePath(drive.spellFolder(directoryOf(reported)), name) };
    if (PROJECT_MARKER.test(name) && (change === "existence" || !name.endsWith(".lua"))) return this.reset();
    if (change === "existence" && hasChangedCase(place)) return this.reset();
    if (affectsFlavour(place.path)) this.flavours.clear();
    this.stale.set(uri, place);
    if (change === "content" && !name.endsWith(".json")) return;
    for (const { project, drive: other } of this.projects.values()) {
      if (other === drive && pathIn(project, place.path) !== undefined) project.forgetListing();
    }
  }

  setRunningResources({ root, names }: RunningResources): void {
    const kindsByName = new Map<string, ResourceKind[]>();
    for (const { kind, name } of names) append(kindsByName, name, kind);
    const { drive, path } = this.placeOf(root);
    this.running.set(drive.uriOf(path), kindsByName);
  }

  /** Forgets all but the open documents, as a change of settings needs. */
  reset(): void {
    this.projects.clear();
    this.flavours.clear();
    this.placements.clear();
    this.stale.clear();
    for (const drive of this.drives.values()) drive.forgetSpellings();
    for (const [uri, { drive, path }] of [...this.documents]) {
      const text = drive.unsaved.get(path);
      this.setText(uri, undefined);
      this.setText(uri, text);
    }
  }

  private projectOf({ drive, path }: Place, settings: Settings): Project | undefined {
    const { enable } = settings.intellisense;
    if (enable === "never") return undefined;
    const placement = this.placements.of(drive, path);
    const loader = placement.kind === "sketch" ? this.sketchThatLoads({ drive, path }, placement) : undefined;
    if (loader) return loader;
    if (enable !== "always" && !this.placements.isLuaStg(drive, placement)) return undefined;
    const key = drive.uriOf(resolvePath(placement.root, placement.sketch ?? ""));
    const flavour = getOrInsert(this.flavours, key, () => this.flavourOf(drive, placement, settings));
    const loaded = this.projects.get(key)?.project;
    const project =
      loaded?.layout.flavour === flavour ? loaded : this.load(drive, placement, flavour, settings);
    this.projects.set(key, { project, drive });
    project.resources.running = this.running.get(drive.uriOf(placement.root)) ?? new Map();
    return project;
  }

  private load(drive: Drive, placement: Placement, flavour: Flavour, settings: Settings): Project {
    const confined = (place: Place): Drive => place.drive.confinedTo({ root: place.path, settings });
    const host = this.hostOf(drive, placement, settings);
    // A game below the mod's folder is among its files already.
    const isOutside = host && !host.path.startsWith(`${placement.root}/`);
    const game = isOutside ? { drive: confined(host), path: host.path } : undefined;
    return loadProject(confined({ drive, path: placement.root }), placement, flavour, game);
  }

  /** A script that stood alone when it was opened joins the sketch that has since come to load it. */
  private sketchThatLoads({ drive, path }: Place, { root, sketch = "" }: Placement): Project | undefined {
    if (resolvePath(root, sketch) !== path) return undefined;
    const own = this.projects.get(drive.uriOf(path))?.project;
    return [...this.projects.values()].find(
      ({ project, drive: other }) =>
        other === drive &&
        project.isSketch &&
        project.files.size > (own?.files.size ?? Infinity) &&
        project.files.has(pathIn(project, path) ?? ""),
    )?.project;
  }

  /** The engine that Run would take. */
  private flavourOf(drive: Drive, placement: Placement, settings: Settings): Flavour {
    const { root, kind, sketch } = placement;
    if (settings.flavour !== "auto") return settings.flavour;
    const host = this.hostOf(drive, placement, settings);
    if (host) return detectFlavour(host.drive.below(host.path)).flavour;
    const isXMod = kind === "mod" && hasStages(drive, root);
    return detectFlavour(drive.below(root), isXMod ? MOD_ENTRY : sketch).flavour;
  }

  /** The game that the settings name for a mod, or else the only one nearby. */
  private hostOf(own: Drive, { root, kind }: Placement, { hostGame, folders }: Settings): Place | undefined {
    // A mod for LuaSTG-x runs by itself.
    if (kind !== "mod" || hasStages(own, root)) return undefined;
    const places = (hostGame ? [hostGame] : folders).map((folder) =>
      this.placeOf(URI.file(folder).toString()),
    );
    if (!hostGame) places.push(...hostsBeside(own, root).map((path) => ({ drive: own, path })));
    const hosts = new Map<string, Place>();
    for (const { drive, path: folder } of places) {
      const path = hostIn(drive, folder);
      if (path !== undefined) hosts.set(drive.uriOf(path), { drive, path });
    }
    return hosts.size === 1 ? [...hosts.values()][0] : undefined;
  }

  private refresh(): void {
    for (const { project, drive } of this.projects.values()) {
      for (const place of this.stale.values()) {
        const path = place.drive === drive ? pathIn(project, place.path) : undefined;
        if (path === undefined) continue;
        if (project.files.has(path) || path === STAND_INS_FILE || (isScript(path) && !project.isSketch))
          reloadScript(project, path, drive.unsaved.get(place.path));
        else if (!baseName(path).includes(".") || project.tree.isDirectory(path)) reloadFolder(project, path);
      }
    }
    this.stale.clear();
  }

  private placeOf(uri: string): Place {
    const open = this.documents.get(uri);
    if (open) return open;
    const { drive, path } = this.placeAsTyped(uri);
    return { drive, path: path && drive.spell(path) };
  }

  private placeAsTyped(uri: string): Place {
    const { root, path } = splitUri(uri);
    const key = root.toString().toLowerCase();
    return { drive: getOrInsert(this.drives, key, () => new Drive(root, this.openFolder)), path };
  }
}

/** Whether a script or folder was renamed in its letter case alone, so that its old name still finds it. */
function hasChangedCase({ drive, path }: Place): boolean {
  return (isScript(path) || drive.stat(path)?.kind === "directory") && drive.spell(path) !== path;
}

/** A folder that is moved or deleted is reported without its files. */
function reloadFolder(project: Project, folder: string): void {
  const paths = new Set([
    ...project.files.keys(),
    ...(project.isSketch ? [] : project.tree.allFiles().filter(isScript)),
  ]);
  for (const path of paths) if (path.startsWith(`${folder}/`)) reloadScript(project, path);
}

function pathIn({ layout: { tree, hostPath } }: Project, path: string): string | undefined {
  if (tree.root === "") return path;
  if (path.startsWith(`${tree.root}/`)) return path.slice(tree.root.length + 1);
  const isOfHost =
    hostPath !== undefined && path.startsWith(`${hostPath}/`) && !path.startsWith(`${hostPath}/mod/`);
  return isOfHost ? HOST_FOLDER + path.slice(hostPath.length) : undefined;
}
