import { ABSENT_MODULES } from "../../api/lstg/absent";
import { FILE_FUNCTIONS } from "../../api/lstg/files";
import { fromBytes, fromText, toText } from "../../lua/bytes";
import { HostError } from "../../lua/errors";
import type { LuaFunction, LuaValue } from "../../lua/values";
import source from "../../scripts/engine/loading.lua";
import { type BindingContext, checkFor, convertArgument, runBuiltin } from "../bindingContext";
import type { WorkingDirectory } from "./workingDirectory";

const STRING = checkFor("string");

export function bindFiles(context: BindingContext): void {
  const { script, binder, engine } = context;
  const { files } = engine;
  const { directory } = files;

  binder.bind(FILE_FUNCTIONS, {
    "lstg.LoadTextFile"(path, archive) {
      const file = archive === undefined && files.find(toText(path));
      return file ? [fromBytes(files.read(file))] : [];
    },
    "lstg.FileManager.AddSearchPath": (path) => files.addSearchPath(toText(path)),
    "lstg.FileManager.RemoveSearchPath": (path) => files.removeSearchPath(toText(path)),
    "lstg.FileManager.ClearSearchPath": () => files.clearSearchPaths(),
    "lstg.FileManager.FileExist": (path, search) =>
      (search ? files.findInAnyCase(toText(path)) : directory.findFile(toText(path))) !== undefined,
    "lstg.FileManager.FileExistEx": (path) => files.findInAnyCase(toText(path)) !== undefined,
    "lstg.FileManager.DirectoryExist": (path, search) =>
      search ? files.hasDirectory(toText(path)) : directory.findDirectory(toText(path)) !== undefined,
    "lstg.FileManager.CreateDirectory": (path) => directory.createDirectory(toText(path)),
    "lstg.FileManager.EnumFiles"(path, extension = "") {
      const entries = listEntries(directory, toText(path), toText(extension));
      return script.createTable(
        entries.map((entry) => script.createTable([fromText(entry), entry.endsWith("/")])),
      );
    },
  });
  bindLoading(context);
}

function bindLoading({ script, profile, engine: { files } }: BindingContext): void {
  /** `failure` words the error, given the compiler's message or nothing for a file that cannot be read. */
  function compile(path: string, failure: (detail?: string) => string): LuaFunction {
    const file = files.find(toText(path));
    if (!file) throw new HostError(failure() + fromText(files.hintFor(toText(path))));
    try {
      return script.load(fromBytes(files.read(file)), `@${fromText(file.path)}`);
    } catch (error) {
      throw error instanceof HostError ? new HostError(failure(error.message)) : error;
    }
  }

  function loadScript(pathArgument: LuaValue, archive: LuaValue): LuaFunction {
    const path = convertArgument<string>(STRING, pathArgument, 1);
    const missing = `can't load file '${path}'`;
    if (archive !== undefined) throw new HostError(missing);
    return compile(path, (detail) => (detail ? `failed to compile '${path}': ${detail}` : missing));
  }

  function loadModule(name: string, templates: string): LuaFunction | string {
    const paths = templates
      .split(";")
      .filter(Boolean)
      .map((template) => template.split("?").join(name.replaceAll(".", "/")));
    const path = paths.find((candidate) => files.findInAnyCase(toText(candidate)));
    if (path === undefined && ABSENT_MODULES.includes(name)) {
      throw new HostError(`module '${name}' exists in ${profile.name}, but not here yet`);
    }
    if (path === undefined) return paths.map((candidate) => `\n\tno file '${candidate}'`).join("");
    return compile(
      path,
      (detail = "cannot read it") => `error loading module '${name}' from file '${path}':\n\t${detail}`,
    );
  }

  runBuiltin(
    script,
    { name: "loading", source },
    { loadScript: [2, loadScript], loadModule: [2, loadModule] },
  );
}

/** Paths that start with `path`; those of directories end in a slash. */
function listEntries(directory: WorkingDirectory, path: string, extension: string): string[] {
  const prefix = path.replaceAll("\\", "/").replace(/[^/]$/, "$&/");
  return directory
    .list(path)
    .map((name) => prefix + name + (directory.findFile(prefix + name) ? "" : "/"))
    .filter((entry) => extension === "" || entry.endsWith(`.${extension}`));
}
