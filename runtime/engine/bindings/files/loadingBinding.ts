import type { Traits } from "../../../catalog/flavours";
import { fromText, toText } from "../../../files/bytes";
import { HostError } from "../../../lua/errors";
import type { LuaFunction, LuaValue } from "../../../lua/values/values";
import source from "../../../scripts/engine/loading.lua";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";
import { runBuiltin } from "../common/builtinScripts";

const STRING = checkFor("string");

/** Makes `DoFile` and `require` find scripts in the virtual file system. */
export function bindLoading({ script, world: { files, traits } }: BindingContext): void {
  /** `failure` words the error, given the compiler's message or nothing for a file that cannot be read. */
  function compile(
    path: string,
    pack: string | undefined,
    failure: (detail?: string) => string,
  ): LuaFunction {
    const file = files.find(toText(path), pack);
    if (!file) throw new HostError(failure() + fromText(files.hintFor(toText(path), pack)));
    try {
      return script.load(files.readScript(file), `@${fromText(file.path)}`);
    } catch (error) {
      throw error instanceof HostError ? new HostError(failure(error.message)) : error;
    }
  }

  function loadScript(pathArgument: LuaValue, archive: LuaValue): LuaFunction {
    const path = convertArgument<string>(STRING, pathArgument, 1);
    const pack = archive === undefined ? undefined : toText(convertArgument<string>(STRING, archive, 2));
    return compile(path, pack, (detail) =>
      detail ? `failed to compile '${path}': ${detail}` : `can't load file '${path}'`,
    );
  }

  function loadModule(name: string, templates: string): LuaFunction | string {
    const paths = templates
      .split(";")
      .filter(Boolean)
      .map((template) => template.split("?").join(name.replaceAll(".", "/")));
    const path = paths.find((candidate) => files.hasFile(toText(candidate)));
    if (path === undefined) return paths.map((candidate) => `\n\tno file '${candidate}'`).join("");
    return compile(
      path,
      undefined,
      (detail = "cannot read it") => `error loading module '${name}' from file '${path}':\n\t${detail}`,
    );
  }

  runBuiltin(
    script,
    { name: "loading", source },
    { loadScript: [2, loadScript], loadModule: [2, loadModule] },
    modulePaths(traits),
  );
}

function modulePaths(traits: Traits): { path: string; cpath: string } {
  const templates = ["?.lua;"];
  if (!traits.lacksInitModules) templates.push("?/init.lua;");
  if (traits.hasSrcModules) templates.push("src/?.lua;");
  if (!traits.hasWindowsModulePaths) return { path: templates.join(""), cpath: "" };
  const repeated = templates.map((template) => `./${template}`.replaceAll("/", "\\"));
  return { path: [...templates, ...repeated].join(""), cpath: ".\\amd64\\?.dll;.\\?.dll;" };
}
