// Compiles a `.lstges` file, or the files that a `.lstgproj` joins, into the scripts and resources of a mod.

import { UNDECODED } from "../../files/text";
import { withOrigins } from "../../lua/syntax/lineMap";
import { type LuaSyntaxError, parse } from "../../lua/syntax/parser";
import { enabledNodes, parseDocument, type Problem, type SharpDocument, splitLines } from "./document";
import {
  escapeString,
  generateLua,
  type Note,
  type Resource,
  scriptNameOf,
  type Span,
  spanAt,
  spanIndexAt,
} from "./generator";
import type { SharpDialect } from "./nodeType";
import { attributesOf, dialectOf, NODE_TYPES } from "./nodeTypes";
import { nodesBefore } from "./scenes";
import { definitionsIn } from "./userNodes";

export const OUTPUT_SCRIPT = "_editor_output.lua";
export const ROOT_SCRIPT = "root.lua";
export const ROOT_LUA = `Include('THlib.lua')\nInclude('${OUTPUT_SCRIPT}')\n`;

const UNBALANCED = /'(end|until|<eof>)' expected/;

export function isSharpProject(path: string): boolean {
  return /\.(lstges|lstgproj)$/i.test(path);
}

/** Where the files of a project are. The paths are in whatever form the caller uses. */
export interface SharpSources {
  /** The file that `reference` names from the file `from`. Absent if there is none. */
  resolve(from: string, reference: string): string | undefined;
  readText(path: string): string;
}

export interface CompiledScript {
  /** Its name in the mod. */
  name: string;
  /** The path of the file whose nodes it is made of. */
  source: string;
  document: SharpDocument;
  lua: string;
  spans: Span[];
  notes: Note[];
}

export interface CompiledMod {
  /** The project's output name. Empty if it has none. */
  name: string;
  /** The first is `OUTPUT_SCRIPT`. The mod also needs `ROOT_SCRIPT`. */
  scripts: CompiledScript[];
  /** `path` is absent if the file is missing. */
  resources: (Resource & { file: string; path: string | undefined })[];
  problems: ModProblem[];
}

export type ModProblem = Problem & { file: string };

/** An attribute of a node, by its key in the form. */
export interface DraftPlace {
  file: string;
  line: number;
  key: string | number;
}

/** Stands for the value of a draft. Its group is the draft's index. */
// eslint-disable-next-line no-control-regex -- nobody types these
export const DRAFT_MARKER = /\x02(\d+)\x03/;

export interface CompileOptions {
  /** A node from which its stage is to run. */
  start?: { file: string; line: number };
  /** The attributes for which the Lua is to have a `DRAFT_MARKER`. */
  drafts?: readonly DraftPlace[];
}

/** Empty if the project has none. */
export function outputNameOf({ nodes }: SharpDocument): string {
  return nodes.find(({ type }) => type === "ProjSettings")?.attributes.at(0)?.value ?? "";
}

export function compileMod(
  path: string,
  sources: SharpSources,
  { start, drafts = [] }: CompileOptions = {},
): CompiledMod {
  const main = parseDocument(sources.readText(path));
  const mod: CompiledMod = { name: outputNameOf(main), scripts: [], resources: [], problems: [] };

  const parts = new Map([[OUTPUT_SCRIPT, { source: path, document: main }]]);
  for (const { line, attributes } of enabledNodes(main, "Project.ProjectFile")) {
    const reference = attributes.at(0)?.value ?? "";
    const [source, script] = [sources.resolve(path, reference), scriptNameOf(reference)];
    const report = (message: string): number =>
      mod.problems.push({ file: path, line, attribute: "Path", message });
    if (source === undefined) report(`there is no file '${reference}'`);
    else if (script === ROOT_SCRIPT || (parts.get(script)?.source ?? source) !== source)
      report(`another script of the mod is also named '${script}'`);
    else parts.set(script, { source, document: parseDocument(sources.readText(source)) });
  }

  const documents = [...parts.values()].map(({ document }) => document);
  const definitions = definitionsIn(documents);
  const dialect = documents.some((document) => dialectOf(document) === "sharpX") ? "sharpX" : "sharp";

  for (const [script, { source: file, document }] of parts) {
    drafts.forEach((draft, index) => draft.file === file && mark(document, dialect, draft, index));
    const first = file === start?.file ? document.nodes.find(({ line }) => line === start.line) : undefined;
    const skipped = first && nodesBefore(first);
    const { resources, problems, ...generated } = generateLua(document, dialect, definitions, skipped);
    mod.scripts.push({ name: script, source: file, document, ...generated });
    for (const problem of [...problems, ...encodingProblems(document)])
      mod.problems.push({ ...problem, file });
    for (const resource of resources)
      mod.resources.push({ ...resource, file, path: sources.resolve(file, resource.source) });
  }
  return mod;
}

/** Only a warning, as Editor Sharp reads such a file in the same way. */
function encodingProblems({ nodes }: SharpDocument): Problem[] {
  const node = nodes.find(({ attributes }) => attributes.some(({ value }) => value.includes(UNDECODED)));
  const message = "some characters could not be read; the file must be saved as UTF-8";
  return node ? [{ line: node.line, message, isWarning: true }] : [];
}

function mark(
  { nodes }: SharpDocument,
  dialect: SharpDialect,
  { line, key }: DraftPlace,
  index: number,
): void {
  const node = nodes.find((each) => each.line === line);
  const type = node && NODE_TYPES[dialect].get(node.type);
  // A definition's rules are no Lua until they are filled in.
  if (!node || !type || type.role === "nodeDefinition") return;
  const value = `\x02${index}\x03`;
  const described = typeof key === "string" ? attributesOf(node, type).get(key) : undefined;
  const stored = node.attributes.at(typeof key === "number" ? key : (described?.index ?? Infinity));
  if (stored) stored.value = value;
  else if (described) node.attributes.push({ caption: described.caption, value, input: "" });
}

/** The first syntax error of each script, which is where LuaJIT would stop. */
export function syntaxProblemsOf({ scripts }: Pick<CompiledMod, "scripts">): ModProblem[] {
  return scripts.flatMap((script) => {
    const lua = withNodeLines(script);
    const error = firstErrorIn(lua);
    if (!error) return [];
    const offset = error.start - (lua.length - script.lua.length);
    return (
      (UNBALANCED.test(error.message) && unbalancedCode(script, offset)) ||
      problemAt(script, offset, error.message)
    );
  });
}

const firstErrorIn = (lua: string): LuaSyntaxError | undefined =>
  parse(lua, { hasGoto: true, encoding: "text" }).errors.at(0);

/**
 * An `end` too few or too many shows only much later. Code nodes may open a block for another to close, so one is
 * blamed only if it is the only one that is unbalanced.
 */
function unbalancedCode(script: CompiledScript, before: number): ModProblem | undefined {
  const suspects = script.spans.flatMap(({ start, attribute }, at) => {
    if (attribute !== "Code" || start > before) return [];
    const code = script.lua.slice(start, script.spans.at(at + 1)?.start);
    const error = firstErrorIn(code);
    const isUnbalanced = error && UNBALANCED.test(error.message);
    return isUnbalanced
      ? problemAt(script, start + Math.min(error.start, code.length - 1), error.message)
      : [];
  });
  return suspects.length === 1 ? suspects[0] : undefined;
}

/** Says which node and attribute an offset of a script comes from. */
export function problemAt(
  { source, lua, spans }: CompiledScript,
  offset: number,
  message: string,
): ModProblem {
  const at = spanIndexAt(spans, offset);
  const { start = 0, line = 1, attribute } = spans.at(at) ?? {};
  const linesUpTo = (end?: number): number => splitLines(lua.slice(start, end)).length;
  const hasLines = attribute !== undefined && linesUpTo(spans.at(at + 1)?.start) > 1;
  return { file: source, line, attribute, ...(hasLines && { lineInValue: linesUpTo(offset) }), message };
}

/** A script whose lines are those of its nodes. If its file has an error, all that it does is raise that. */
export function scriptToRun({ problems }: CompiledMod, script: CompiledScript): string {
  const problem = problems.find(({ file, isWarning }) => file === script.source && !isWarning);
  return problem
    ? withOrigins(`error('${escapeString(problem.message)}')`, () => problem.line)
    : withNodeLines(script);
}

function withNodeLines({ lua, spans }: CompiledScript): string {
  return withOrigins(lua, (offset) => spanAt(spans, offset)?.line ?? 1);
}
