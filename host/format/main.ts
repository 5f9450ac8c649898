// The thread in which StyLua formats one script.

import { parentPort, workerData } from "node:worker_threads";
import * as stylua from "@johnnymorganz/stylua/web";
import { parse, TomlError } from "smol-toml";

export interface FormatJob {
  /** StyLua's compiled WebAssembly. */
  module: object;
  text: string;
  /** The text of a `stylua.toml`. */
  config: string;
  indent: { insertSpaces: boolean; tabSize: number };
  range?: { start: number; end: number };
}

export type FormatResult = { text: string } | { badConfig: string } | { failure: string };

const CHOICES: Partial<Record<string, object>> = {
  syntax: stylua.LuaVersion,
  line_endings: stylua.LineEndings,
  indent_type: stylua.IndentType,
  quote_style: stylua.QuoteStyle,
  call_parentheses: stylua.CallParenType,
  collapse_simple_statement: stylua.CollapseSimpleStatement,
  space_after_function_names: stylua.SpaceAfterFunctionNames,
  block_newline_gaps: stylua.BlockNewlineGaps,
};
const MAX_WIDTH = 2 ** 31 - 1;
const NOT_ASCII = /[\u0080-\uffff]/g;

stylua.initSync({ module: (workerData as FormatJob).module });
parentPort?.postMessage(run(workerData as FormatJob));

function run(job: FormatJob): FormatResult {
  try {
    configOf(job).free();
  } catch (error) {
    const reason = (error as Error).message.split("\n")[0];
    return { badConfig: error instanceof TomlError ? `line ${error.line}: ${reason}` : reason };
  }
  try {
    return { text: format(job, (text) => text) };
  } catch (error) {
    try {
      // LuaJIT takes Chinese in a name, and StyLua does not, so it gets such characters in ASCII.
      let mark = "Zq";
      while (job.text.includes(mark)) mark += "q";
      const escape = (text: string): string =>
        text.replace(NOT_ASCII, (unit) => mark + unit.charCodeAt(0).toString(16).padStart(4, "0"));
      const escaped = new RegExp(`${mark}([\\da-f]{4})`, "g");
      return {
        text: format(job, escape).replace(escaped, (_, hex: string) =>
          String.fromCharCode(parseInt(hex, 16)),
        ),
      };
    } catch {
      return { failure: String(error).replace(/\s+/g, " ").slice(0, 200) };
    }
  }
}

function format(job: FormatJob, escape: (text: string) => string): string {
  const { text, range } = job;
  const bytesTo = (offset: number): number => Buffer.byteLength(escape(text.slice(0, offset)));
  const bytes = range && stylua.Range.from_values(bytesTo(range.start), bytesTo(range.end));
  // StyLua then parses what it wrote, and fails if that is another program.
  return stylua.formatCode(escape(text), configOf(job), bytes, stylua.OutputVerification.Full);
}

function configOf({ text, config: toml, indent }: FormatJob): stylua.Config {
  const config = stylua.Config.new();
  config.syntax = stylua.LuaVersion.LuaJIT;
  config.indent_type = indent.insertSpaces ? stylua.IndentType.Spaces : stylua.IndentType.Tabs;
  config.indent_width = indent.tabSize;
  for (const [key, value] of Object.entries(parse(toml)))
    Object.assign(config, { [key]: settingOf(key, value) });
  config.line_endings = text.includes("\r\n") ? stylua.LineEndings.Windows : stylua.LineEndings.Unix;
  return config;
}

function settingOf(key: string, value: unknown): unknown {
  if (key === "no_call_parentheses") return value === true;
  if (key === "sort_requires")
    return stylua.SortRequiresConfig.new().set_enabled((value as { enabled?: unknown }).enabled === true);
  if (key === "column_width" || key === "indent_width") {
    if (Number.isInteger(value) && Number(value) > 0) return Math.min(Number(value), MAX_WIDTH);
    throw new Error(`${key} must be a whole number above 0`);
  }
  if (!Object.hasOwn(CHOICES, key)) throw new Error(`StyLua has no option '${key}'`);
  const choices = Object.entries(CHOICES[key] ?? {}).filter(([, number]) => typeof number === "number");
  const choice = choices.find(([name]) => name === value);
  if (!choice) throw new Error(`${key} must be one of ${choices.map(([name]) => name).join(", ")}`);
  return choice[1];
}
