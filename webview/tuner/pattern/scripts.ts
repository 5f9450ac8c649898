// The scripts that a cell can call, read from the library's own annotations.

import { t } from "../../../l10n";
import cellSource from "../../../runtime/scripts/lib/columns/cell.lua";
import scriptSource from "../../../runtime/scripts/lib/columns/script.lua";

interface ScriptInfo {
  name: string;
  /** Optional ones end in `?`. */
  parameters: string[];
  /** For each parameter, whether it must name a field, where others take a number too. */
  takesName: boolean[];
  description: string;
}

/** `cell.current` takes another script, which a file cannot express. */
const CELL_SCRIPTS = describe(cellSource).filter(({ name }) => name !== "current");
const WHOLE_SCRIPTS = describe(scriptSource);

/** In the row `s_script` a script is told what to change; in any other, it changes that row's field. */
export function scriptsFor(rowName: string): ScriptInfo[] {
  return rowName === "s_script" ? WHOLE_SCRIPTS : CELL_SCRIPTS;
}

export function signature({ name, parameters }: ScriptInfo): string {
  return `${name}(${parameters.join(", ")})`;
}

export function scriptProblem(rowName: string, name: string, args: readonly unknown[]): string | undefined {
  const script = scriptsFor(rowName).find((each) => each.name === name);
  if (!script) {
    const isWhole = WHOLE_SCRIPTS.some((each) => each.name === name);
    return isWhole ? t`${name} belongs in the row s_script` : t`there is no script called ${name}`;
  }
  const required = script.parameters.filter((parameter) => !parameter.endsWith("?")).length;
  const fits = args.length >= required && args.length <= script.parameters.length;
  if (!fits) return t`expected ${signature(script)}`;
  const wrong = args.findIndex((argument, i) => script.takesName[i] && typeof argument !== "string");
  if (wrong < 0) return undefined;
  return t`in ${signature(script)}, ${script.parameters[wrong].replace("?", "")} must be a field's name`;
}

function describe(source: string): ScriptInfo[] {
  return [...source.matchAll(/((?:^---.*\n)+)function \w+\.(\w+)\(/gm)].map(([, comment, name]) => ({
    name,
    parameters: [...comment.matchAll(/^---@param (\S+)/gm)].map(([, parameter]) => parameter),
    takesName: [...comment.matchAll(/^---@param \S+ (\S+)/gm)].map(([, type]) => type === "string"),
    description: [...comment.matchAll(/^--- (.*)/gm)].map(([, line]) => line.replaceAll("`", "")).join(" "),
  }));
}
