import type { Flavour } from "../../runtime/api/types";
import { detectFlavour, hasStages, MOD_ENTRY } from "../../runtime/project";
import { SCRIPT_RUNNERS } from "../api/conventions";
import { SourceFile } from "../source/sourceFile";
import { coreScripts, libraryScript } from "./coreScripts";
import type { Drive } from "./drive";
import { FileTree, isScript, resolvePath } from "./fileTree";
import type { Placement } from "./placement";
import { Project, type ProjectLayout } from "./project";

const ENTRY_SCRIPT = /(^|\/)(core|main)\.lua$/;

const parsedCore = new Map<string, SourceFile>();

/** Reads and indexes the scripts of a game, mod or sketch. */
export function loadProject(
  drive: Drive,
  { root, kind, sketch }: Placement,
  flavour: Flavour | "auto",
): Project {
  const tree = new FileTree(drive, root);
  const paths = sketch === undefined ? tree.allFiles().filter(isScript) : [sketch];
  const isPacked = kind === "game" && !paths.some((path) => ENTRY_SCRIPT.test(path));
  const layout: ProjectLayout = {
    kind: isPacked ? "mod" : kind,
    flavour:
      flavour === "auto"
        ? detectFlavour(drive.below(root), kind === "mod" && hasStages(drive, root) ? MOD_ENTRY : sketch)
        : flavour,
    tree,
    uriOf: (path) => drive.uriOf(resolvePath(root, path)),
    isSavedAsUtf16: (path) => drive.isSavedAsUtf16(resolvePath(root, path)),
  };
  const core =
    layout.kind === "game" ? [] : coreScripts(layout.kind === "sketch" ? "all" : "common", layout.flavour);
  for (const script of core)
    if (!parsedCore.has(script.path)) parsedCore.set(script.path, new SourceFile(script));
  const files = [
    ...core.map(({ path }) => parsedCore.get(path)),
    ...paths.map((path) => readScript(layout, path)),
  ];
  const project = new Project(
    layout,
    files.filter((file) => file !== undefined),
  );
  followLoads(project, [...project.files.values()]);
  return project;
}

/** Brings one script of a project up to date. `text` spares decoding what the editor already has. */
export function reloadScript(project: Project, path: string, text = project.tree.readText(path)): void {
  if (text === project.files.get(path)?.text) return;
  const file =
    text === undefined ? undefined : new SourceFile({ uri: project.layout.uriOf(path), path, text });
  project.update(path, file);
  if (file) followLoads(project, [file]);
}

/** Adds the scripts that are loaded from outside the project's folder, which for a sketch is all of them. */
function followLoads(project: Project, files: SourceFile[]): void {
  for (const file of files) {
    for (const loader of ["require", ...SCRIPT_RUNNERS]) {
      for (const {
        arguments: [name],
      } of file.text.includes(loader) ? file.callsTo(loader) : []) {
        if (name?.kind !== "string") continue;
        const loaded = newlyLoaded(project, file, loader, name.value);
        if (!loaded) continue;
        project.update(loaded.path, loaded);
        files.push(loaded);
      }
    }
  }
}

/** The script that a call loads, unless the project has it already. Its own copy of a library wins over ours. */
function newlyLoaded(
  project: Project,
  from: SourceFile,
  loader: string,
  name: string,
): SourceFile | undefined {
  const { files, layout, paths } = project;
  const found = loader === "require" ? paths.findModule(name, from) : paths.findFile(name, from);
  if (found) return files.has(found.path) ? undefined : readScript(layout, found.path);
  const library = loader === "require" ? libraryScript(name) : undefined;
  return library && !files.has(library.path) ? new SourceFile(library) : undefined;
}

function readScript({ tree, uriOf }: ProjectLayout, path: string): SourceFile | undefined {
  const text = tree.readText(path);
  // Compiled bytecode, which games ship under the same ending.
  return text === undefined || text.startsWith("\x1bL")
    ? undefined
    : new SourceFile({ uri: uriOf(path), path, text });
}
