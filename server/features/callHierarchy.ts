import {
  type CallHierarchyIncomingCall,
  type CallHierarchyItem,
  type CallHierarchyOutgoingCall,
  type Range,
  SymbolKind,
} from "vscode-languageserver";
import { baseName } from "../../runtime/files/paths";
import type { CallExpression, FunctionExpression } from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { append, groupBy } from "../collections";
import type { Project } from "../inference/project";
import { shapesOf, type Type } from "../inference/types";
import { definitionWithValue } from "../source/definitions";
import { calleeNameOf } from "../source/names";
import { definitionsOf, enclosingFunction, fileOf, within } from "../source/tree";
import type { Script } from "../workspace";
import { targetAt } from "./target";

/** How an item is found again. A core script is in many projects, so `askedIn` is a script of the right one. */
interface ItemData {
  askedIn: string;
  path: string;
  /** Absent for a script's top level. */
  name?: string;
}

/** The function at the cursor. A class stands for its `init`, which `New` calls. */
export function prepareCallHierarchy(script: Script, offset: number): CallHierarchyItem[] {
  const { classes, members, types } = script.project;
  const target = script.settings.intellisense.generalLua ? targetAt(script, offset) : undefined;
  let type: Type = [];
  if (target?.kind === "variable") type = types.ofDefinitions(definitionsOf(target.variable));
  if (target?.kind === "member") type = members.typeOf(target.owner, target.member.name);
  const functions = shapesOf([...type, ...members.typeOf(classes.among(type), "init")], "closure");
  const here = functions.filter(
    ({ node }) => fileOf(node) === script.file && definitionWithValue(node)?.start === target?.span.start,
  );
  return (here.length > 0 ? here : functions).map(({ node }) => itemOf(script, node));
}

export function incomingCalls(script: Script, item: CallHierarchyItem): CallHierarchyIncomingCall[] {
  const { project } = script;
  const callee = functionOf(project, item);
  const calls = [...project.files.values()].flatMap(({ index }) =>
    index.calls.filter((call) => project.calls.invocationsOf(call).some(({ node }) => node === callee)),
  );
  return [...groupBy(calls, callerOf)].map(([caller, made]) => ({
    from: itemOf(script, caller),
    fromRanges: made.map(rangeOfCall),
  }));
}

export function outgoingCalls(script: Script, item: CallHierarchyItem): CallHierarchyOutgoingCall[] {
  const caller = functionOf(script.project, item);
  const ranges = new Map<FunctionExpression, Range[]>();
  for (const call of caller ? within(fileOf(caller).index.calls, caller) : []) {
    if (callerOf(call) !== caller) continue;
    for (const { node } of script.project.calls.invocationsOf(call)) append(ranges, node, rangeOfCall(call));
  }
  return [...ranges].map(([callee, fromRanges]) => ({ to: itemOf(script, callee), fromRanges }));
}

/** The calls of a function without a name, such as a task's, count as those of the named one around it. */
function callerOf(node: SyntaxNode): FunctionExpression {
  const outer = enclosingFunction(node);
  return outer === fileOf(node).chunk || definitionWithValue(outer) ? outer : callerOf(outer);
}

function nameOf(node: FunctionExpression): string | undefined {
  if (node === fileOf(node).chunk) return undefined;
  const place = definitionWithValue(node);
  return place?.target ? fileOf(node).textOf(place.target) : (place?.name ?? "function");
}

function itemOf({ file: asked }: Script, node: FunctionExpression): CallHierarchyItem {
  const file = fileOf(node);
  const [name, place] = [nameOf(node), definitionWithValue(node)];
  return {
    name: name ?? baseName(file.path),
    kind: name === undefined ? SymbolKind.File : SymbolKind.Function,
    detail: file.path.replace(/^\//, ""),
    uri: file.uri,
    range: file.rangeOf({ start: Math.min(node.start, place?.start ?? Infinity), end: node.end }),
    selectionRange: file.rangeOf(place ?? { start: node.start, end: node.start }),
    data: { askedIn: asked.uri, path: file.path, name } satisfies ItemData,
  };
}

/** By its name, and then by its place, since the tree stays open while the script is edited. */
function functionOf(project: Project, { data, range }: CallHierarchyItem): FunctionExpression | undefined {
  project.settle();
  const { path, name } = data as ItemData;
  const file = project.files.get(path);
  if (!file || name === undefined) return file?.chunk;
  const distance = ({ start }: FunctionExpression): number => Math.abs(start - file.offsetAt(range.start));
  return file.index.functions
    .filter((node) => nameOf(node) === name)
    .sort((a, b) => distance(a) - distance(b))[0];
}

function rangeOfCall(call: CallExpression): Range {
  return fileOf(call).rangeOf(calleeNameOf(call) ?? call.callee);
}
