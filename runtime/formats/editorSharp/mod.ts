// Compiles a `.lstges` file, or the files that a `.lstgproj` joins, into the scripts and resources of a mod.

import { withOrigins } from "../../lua/syntax/lineMap";
import { parse } from "../../lua/syntax/parser";
import { enabledNodes, parseDocument, type Problem, type SharpDocument, type SharpNode } from "./document";
import { escapeString, generateLua, type Resource, scriptNameOf, type Span, spanAt } from "./generator";
import { dialectOf } from "./nodeTypes";
import { nodesBefore } from "./scenes";

export const OUTPUT_SCRIPT = "_editor_output.lua";
export const ROOT_SCRIPT = "root.lua";
export const ROOT_LUA = `Include('THlib.lua')\nInclude('${OUTPUT_SCRIPT}')\n`;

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
  lua: string;
  spans: Span[];
}

export interface CompiledMod {
  /** The project's output name. Empty if it has none. */
  name: string;
  /** The first is `OUTPUT_SCRIPT`. The mod also needs `ROOT_SCRIPT`. */
  scripts: CompiledScript[];
  /** `path` is absent if the file is missing. */
  resources: (Resource & { file: string; path: string | undefined })[];
  problems: (Problem & { file: string })[];
}

/** Empty if the project has none. */
export function outputNameOf({ nodes }: SharpDocument): string {
  return nodes.find(({ type }) => type === "ProjSettings")?.attributes.at(0)?.value ?? "";
}

/** @param start a node from which its stage is to run */
export function compileMod(
  path: string,
  sources: SharpSources,
  start?: { file: string; line: number },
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
  const definitions = new Map<string, SharpNode>();
  // Of two with one name, the first counts.
  for (const node of documents
    .flatMap((document) => enabledNodes(document, "Advanced.UserDefinedNode"))
    .reverse())
    definitions.set(node.attributes.at(0)?.value ?? "", node);
  const dialect = documents.some((document) => dialectOf(document) === "sharpX") ? "sharpX" : "sharp";

  for (const [script, { source: file, document }] of parts) {
    const first = file === start?.file ? document.nodes.find(({ line }) => line === start.line) : undefined;
    const skipped = first && nodesBefore(first);
    const { lua, spans, resources, problems } = generateLua(document, dialect, definitions, skipped);
    mod.scripts.push({ name: script, source: file, lua, spans });
    for (const problem of problems) mod.problems.push({ ...problem, file });
    for (const resource of resources)
      mod.resources.push({ ...resource, file, path: sources.resolve(file, resource.source) });
  }
  return mod;
}

/** The first syntax error of each script, which is where LuaJIT would stop. */
export function syntaxProblemsOf({ scripts }: CompiledMod): CompiledMod["problems"] {
  return scripts.flatMap((script) => {
    const lua = withNodeLines(script);
    const error = parse(lua, { hasGoto: true, encoding: "text" }).errors.at(0);
    if (!error) return [];
    const span = spanAt(script.spans, error.start - (lua.length - script.lua.length));
    return { file: script.source, line: span?.line ?? 1, attribute: span?.attribute, message: error.message };
  });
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
