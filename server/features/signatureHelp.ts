import {
  type InlayHint,
  InlayHintKind,
  type SignatureHelp,
  type SignatureInformation,
} from "vscode-languageserver";
import type { CallExpression, FunctionExpression, Span } from "../../runtime/lua/syntax/ast";
import { type ApiSymbol, isOfEngine, signaturesOf } from "../api/engineApi";
import { documentationOfFunction } from "../inference/annotatedTypes";
import { type Invocation, isNew } from "../inference/calls";
import { shapesOf } from "../inference/types";
import { accessOf, calleeNameOf, lastNameOf } from "../source/names";
import { ancestorsInFunction, fileOf, nodeAt } from "../source/tree";
import type { FunctionType } from "../source/typeExpressions";
import type { Script } from "../workspace";
import { describeSymbol, meaningText, prose } from "./hover";
import { declaredHeader, engineHeader, type Header, headerText, scriptHeader } from "./typeText";

export function signatureHelp(script: Script, offset: number): SignatureHelp | undefined {
  const call = callAround(script, offset);
  const signatures = call ? signaturesFor(script, call) : [];
  if (!call || signatures.length === 0) return undefined;
  const position = positionIn(call, offset);
  for (const signature of signatures) {
    const count = signature.parameters?.length ?? 0;
    signature.activeParameter = /\.\.\.\w*(: [^,]*)?\)/.test(signature.label)
      ? Math.min(position, count - 1)
      : position;
  }
  const needed = Math.max(position + 1, call.arguments.length);
  return {
    signatures,
    activeSignature: Math.max(
      0,
      signatures.findIndex(({ parameters = [] }) => parameters.length >= needed),
    ),
  };
}

/** Not across a function: in a task's body, `task.New` is no longer of interest. */
function callAround({ file }: Script, offset: number): CallExpression | undefined {
  const innermost = nodeAt(file.chunk, offset);
  if (innermost.kind === "function" && offset > innermost.start && offset < innermost.end) return undefined;
  return [innermost, ...ancestorsInFunction(innermost)].find(
    (node): node is CallExpression =>
      node.kind === "call" &&
      file.text[node.argumentsStart] === "(" &&
      node.argumentsStart < offset &&
      (offset < node.end || file.text[node.end - 1] !== ")" || node.arguments.at(-1)?.end === node.end),
  );
}

/** Which argument a cursor is in, from 0. */
function positionIn(call: CallExpression, offset: number): number {
  const { text } = fileOf(call);
  return call.arguments.filter(
    (value, index) =>
      value.end <= offset &&
      text.slice(value.end, Math.min(offset, call.arguments[index + 1]?.start ?? offset)).includes(","),
  ).length;
}

/** Those of the project's functions, or else the catalog's. */
function signaturesFor(script: Script, call: CallExpression): SignatureInformation[] {
  const { calls } = script.project;
  const { generalLua } = script.settings.intellisense;
  const invocations = generalLua || isNew(call) ? calls.invocationsOf(call) : [];
  if (invocations.length > 0)
    return invocations.flatMap((invocation) => [
      ofInvocation(script, call, invocation),
      ...(invocation.firstParameter === 0 ? overloadsOf(call, invocation.node) : []),
    ]);
  const declared = generalLua ? shapesOf(calls.calleeOf(call), "callable") : [];
  if (declared.length > 0)
    return declared.map((shape) => ofDeclared(call, shape.declared, fieldNoteOf(script, call)));
  return shapesOf(calls.calleeOf(call), "api")
    .filter(({ symbol }) => generalLua || isOfEngine(symbol))
    .flatMap(({ symbol }) => ofSymbol(symbol, call.method ? 1 : 0));
}

function ofDeclared(call: CallExpression, declared: FunctionType, description = ""): SignatureInformation {
  const header = declaredHeader(calleeNameOf(call)?.name ?? "function", declared, call.method ? 1 : 0);
  return toSignature(header, prose(description), []);
}

function overloadsOf(call: CallExpression, node: FunctionExpression): SignatureInformation[] {
  const { overloads = [], description } = documentationOfFunction(node) ?? {};
  return overloads.map((declared) => {
    // The overloads of a method mostly leave its `self` out.
    const skipped = call.method && declared.parameters[0]?.name === "self" ? 1 : 0;
    const header = declaredHeader(calleeNameOf(call)?.name ?? "function", declared, skipped);
    return toSignature(header, prose(description ?? ""), []);
  });
}

/** The description of the `---@field` that is called. */
function fieldNoteOf({ project }: Script, call: CallExpression): string | undefined {
  const access = accessOf(call.method ? call : call.callee);
  const member = access && project.members.find(project.types.of(access.object), access.key.name);
  return member?.definitions.find(({ annotated }) => annotated)?.annotated?.description;
}

function ofSymbol(symbol: ApiSymbol, skipped: number): SignatureInformation[] {
  return signaturesOf(symbol.function).map((form) => {
    const notes = form.parameters.slice(skipped).map(({ meaning }) => meaningText(meaning));
    return toSignature(engineHeader(symbol.name, form, skipped), describeSymbol(symbol), notes);
  });
}

function ofInvocation(
  { project, file }: Script,
  call: CallExpression,
  { node, firstParameter }: Invocation,
): SignatureInformation {
  const skipped = firstParameter + (call.method ? 1 : 0);
  const header = scriptHeader(project, calleeNameOf(call)?.name ?? "function", node, skipped);
  const documentation = project.thlib.documentationOf(node);
  const notes = node.parameters
    .slice(skipped)
    .map(({ name }) => prose(documentation?.parameters.get(name)?.description ?? ""));
  if (isNew(call) && call.arguments.length > 0) {
    header.parameters.unshift(file.textOf(call.arguments[0]));
    header.results = [];
    notes.unshift("");
  }
  return toSignature(header, prose(documentation?.description ?? ""), notes);
}

function toSignature(
  header: Header,
  documentation: string,
  notes: (string | undefined)[],
): SignatureInformation {
  let start = header.name.length + 1;
  const parameters = header.parameters.map((text, index) => {
    const label: [number, number] = [start, start + text.length];
    start += text.length + ", ".length;
    return {
      label,
      documentation: notes[index] ? { kind: "markdown" as const, value: notes[index] } : undefined,
    };
  });
  return {
    label: headerText(header),
    parameters,
    documentation: documentation ? { kind: "markdown", value: documentation } : undefined,
  };
}

/** Names the arguments of `New` after the parameters of the class's `init`. */
export function inlayHints({ project, file, settings }: Script, visible: Span): InlayHint[] {
  if (!settings.intellisense.inlayHints) return [];
  const calls = file.index.calls.filter(
    (call) => call.end >= visible.start && call.start <= visible.end && isNew(call),
  );
  return calls.flatMap((call) => {
    const invocations = project.calls.invocationsOf(call);
    return (invocations.at(0)?.values ?? []).flatMap((value, index) => {
      // An `init` may be defined twice, as for two engines.
      const names = new Set(
        invocations.map(({ node, firstParameter }) => node.parameters.at(firstParameter + index)?.name),
      );
      const name = names.size === 1 ? [...names][0]?.replace(/^_+/, "") : undefined;
      if (!name || value.kind === "invalidExpression" || lastNameOf(value)?.name.replace(/^_+/, "") === name)
        return [];
      return {
        position: file.positionAt(value.start),
        label: `${name}:`,
        kind: InlayHintKind.Parameter,
        paddingRight: true,
      };
    });
  });
}
