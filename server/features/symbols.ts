import { type DocumentSymbol, type SymbolInformation, SymbolKind } from "vscode-languageserver";
import type { Project } from "../inference/project";
import { shapesOf, type TableShape } from "../inference/types";
import { type Definition, isOfGlobal } from "../source/definitions";
import { dottedPathOf } from "../source/names";
import type { SourceFile } from "../source/sourceFile";
import { contains, fileOf, isTopLevel } from "../source/tree";
import type { Script } from "../workspace";

const MAX_WORKSPACE_SYMBOLS = 500;

interface Entry {
  definition: Definition;
  /** As written, such as `fairy:init`. */
  name: string;
  kind: SymbolKind;
  table?: TableShape;
  owner?: TableShape;
}

/** A table's functions are listed under it, though they are defined after it. */
export function documentSymbols({ project, file, settings }: Script): DocumentSymbol[] {
  if (!settings.intellisense.generalLua) return [];
  const roots: DocumentSymbol[] = [];
  const open: { entry: Entry; symbol: DocumentSymbol }[] = [];
  for (const entry of entriesOf(project, file)) {
    const { definition, name, kind } = entry;
    const symbol: DocumentSymbol = {
      name,
      kind,
      range: file.rangeOf(definition.node),
      selectionRange: file.rangeOf(definition),
      children: [],
    };
    const holds = (outer: Entry): boolean =>
      (outer.definition.value && contains(outer.definition.value, definition)) ||
      (entry.owner !== undefined && outer.table === entry.owner);
    while (open.length > 0 && !holds(open[open.length - 1].entry)) open.pop();
    const parent = open.at(-1);
    if (parent && !contains(parent.entry.definition.node, definition))
      for (const outer of open)
        if (outer.symbol.range.end.line <= symbol.range.end.line) outer.symbol.range.end = symbol.range.end;
    (parent?.symbol.children ?? roots).push(symbol);
    open.push({ entry, symbol });
  }
  return roots;
}

export function workspaceSymbols(projects: readonly Project[], query: string): SymbolInformation[] {
  const symbols: SymbolInformation[] = [];
  for (const project of projects) {
    for (const file of project.files.values()) {
      for (const { definition, name, kind } of file.isBuiltIn ? [] : entriesOf(project, file)) {
        if (isTopLevel(definition.node) && hasInOrder(name.toLowerCase(), query.toLowerCase()))
          symbols.push({ name, kind, location: file.locationOf(definition) });
      }
    }
  }
  const isWhole = ({ name }: SymbolInformation): number =>
    Number(name.toLowerCase().includes(query.toLowerCase()));
  return symbols
    .sort((a, b) => isWhole(b) - isWhole(a) || a.name.length - b.name.length)
    .slice(0, MAX_WORKSPACE_SYMBOLS);
}

/** Named functions and classes anywhere, and tables and globals at the top level. In source order. */
function entriesOf(project: Project, file: SourceFile): Entry[] {
  const { definitionsByValue, globalWrites } = file.index;
  const firstGlobals = [...globalWrites.values()].map(([first]) => first);
  const definitions = [...new Set([...definitionsByValue.values(), ...firstGlobals])].sort(
    (a, b) => a.start - b.start,
  );
  return definitions.flatMap((definition) => entryOf(project, definition) ?? []);
}

function entryOf({ classes, parameters, types }: Project, definition: Definition): Entry | undefined {
  const { value, target, node } = definition;
  const name = target
    ? dottedPathOf(target) && fileOf(node).textOf(target).replace(/\s+/g, "")
    : definition.name;
  if (!name) return undefined;
  if (value?.kind === "function") {
    const [owner] = shapesOf(parameters.roleOf(value)?.owner ?? [], "table");
    return { definition, name, kind: owner ? SymbolKind.Method : SymbolKind.Function, owner };
  }
  if (!isTopLevel(node) && !(value?.kind === "call" && classes.isMadeBy(value))) return undefined;
  const table = shapesOf(types.ofDefinition(definition), "table").find(({ origin }) => origin === value);
  if (table)
    return { definition, name, kind: classes.isClass(table) ? SymbolKind.Class : SymbolKind.Object, table };
  return isOfGlobal(definition) ? { definition, name, kind: SymbolKind.Variable } : undefined;
}

/** Whether a name has the letters of a query, in order, as editors match them. */
export function hasInOrder(name: string, query: string): boolean {
  let matched = 0;
  for (let index = 0; index < name.length && matched < query.length; index++)
    if (name[index] === query[matched]) matched++;
  return matched === query.length;
}
