import type { Flavour } from "../../runtime/catalog/types";
import { resolvePath } from "../../runtime/files/paths";
import type { StringExpression } from "../../runtime/lua/syntax/ast";
import { codeOf } from "../../runtime/project/scripts";
import { STAND_INS_FILE } from "../../runtime/project/standIns";
import { isSketch } from "../../runtime/project/target";
import { SCRIPT_RUNNERS, THLIB_CODE } from "../api/conventions";
import { coreScripts, libraryScript } from "../files/coreScripts";
import type { Drive } from "../files/drive";
import { FileTree, isScript } from "../files/fileTree";
import { type Place, realPlaceOf, withHost } from "../files/hostGame";
import type { Placement } from "../files/placement";
import { SourceFile } from "../source/sourceFile";
import { fileOf } from "../source/tree";
import type { Naming } from "./paths";
import { Project, type ProjectLayout } from "./project";

const ENTRY_SCRIPT = /(^|\/)(core|main)\.lua$/;

/** Reads and indexes the scripts of a game, mod or sketch. A mod is read with its `game`, unless that has packed its scripts. */
export function loadProject(
  drive: Drive,
  { root, kind, sketch }: Placement,
  flavour: Flavour,
  game?: Place,
): Project {
  const host =
    game && new FileTree(game.drive, game.path).allFiles().some((path) => ENTRY_SCRIPT.test(path))
      ? game
      : undefined;
  const own = { drive, path: root };
  const tree = new FileTree(host ? withHost(own, host) : drive, root);
  const at = <Result>(path: string, use: (place: Place) => Result): Result =>
    use(realPlaceOf(resolvePath(root, path), own, host));
  const paths =
    sketch === undefined ? tree.allFiles().filter(isScript) : [...new Set([sketch, STAND_INS_FILE])];
  const isPacked = kind === "game" && !paths.some((path) => ENTRY_SCRIPT.test(path));
  const entry = resolvePath(root, sketch ?? "");
  const isFragment = kind === "sketch" && THLIB_CODE.test(codeOf(drive, entry)) && !isSketch(drive, entry);
  const layout: ProjectLayout = {
    kind: isFragment ? "fragment" : isPacked ? "mod" : host ? "game" : kind,
    hostPath: host?.path,
    flavour,
    tree,
    uriOf: (path) => at(path, (real) => real.drive.uriOf(real.path)),
    isSavedAsUtf16: (path) => at(path, (real) => real.drive.isSavedAsUtf16(real.path)),
    isUndecoded: (path) => at(path, (real) => real.drive.isUndecoded(real.path)),
  };
  const core =
    layout.kind === "game" ? [] : coreScripts(layout.kind === "sketch" ? "sketch" : "mod", flavour);
  const project = new Project(layout, [...core, ...paths.flatMap((path) => readScript(layout, path) ?? [])]);
  followLoads(project, [...project.files.values()]);
  return project;
}

/** Brings one script of a project up to date. `text` spares decoding what the editor already has. */
export function reloadScript(project: Project, path: string, text = project.tree.readText(path)): void {
  if (text === project.files.get(path)?.text) return;
  const file = readScript(project.layout, path, text);
  project.update(path, file);
  if (file) followLoads(project, [file]);
}

/** Adds the scripts that are loaded from outside the project's folder, which for a sketch is all of them. */
function followLoads(project: Project, files: SourceFile[]): void {
  for (const file of files) {
    for (const loader of ["require", ...SCRIPT_RUNNERS]) {
      if (!file.text.includes(loader)) continue;
      for (const call of file.callsTo(loader)) {
        const name = call.arguments.at(0);
        if (name?.kind !== "string") continue;
        const loaded = newlyLoaded(project, loader === "require" ? "module" : "path", name);
        if (!loaded) continue;
        project.update(loaded.path, loaded);
        files.push(loaded);
      }
    }
  }
}

/** The script that a call loads, unless the project has it already. Its own copy of a library wins over ours. */
function newlyLoaded(project: Project, naming: Naming, name: StringExpression): SourceFile | undefined {
  const { files, layout, paths } = project;
  const found = paths.find(naming, name.value, fileOf(name));
  if (found) return files.has(found.path) ? undefined : readScript(layout, found.path);
  const library = naming === "module" ? libraryScript(name.value) : undefined;
  return library && !files.has(library.path) ? library : undefined;
}

function readScript(
  { tree, uriOf }: ProjectLayout,
  path: string,
  text = tree.readText(path),
): SourceFile | undefined {
  // Compiled bytecode, which games ship under the same ending.
  return text === undefined || text.startsWith("\x1bL")
    ? undefined
    : new SourceFile({ uri: uriOf(path), path, text });
}
