import { t } from "../../../l10n";
import { toText } from "../../lua/bytes";
import type { CallExpression, Expression } from "../../lua/syntax/ast";
import { parse } from "../../lua/syntax/parser";
import { childrenOf, type SyntaxNode } from "../../lua/syntax/walk";

/** Names a card or stage in a way that outlasts edits to its file. */
export interface SceneId {
  kind: "card" | "stage";
  /** Empty for a non-spell, and where the script computes it. */
  name: string;
  /** Its place among those of its kind in the file, from 0. */
  index: number;
}

/** The call that makes a card or stage. */
export interface Scene extends SceneId {
  /** For a card, the editor's class that it is given to. */
  boss?: string;
  firstLine: number;
  lastLine: number;
}

const MAKERS = new Map<string, { kind: Scene["kind"]; nameArgument: number }>([
  ["boss.card.New", { kind: "card", nameArgument: 0 }],
  ["stage.group.AddStage", { kind: "stage", nameArgument: 1 }],
]);

/** The cards and stages that a script makes as it loads. `source` is a Lua string. */
export function findScenes(source: string): Scene[] {
  if (![...MAKERS.keys()].some((maker) => source.includes(maker))) return [];
  const { chunk, lines } = parse(source, { hasGoto: false, encoding: "bytes" });
  const scenes: Scene[] = [];
  const counts = { card: 0, stage: 0 };
  for (const call of callsOutsideFunctions(chunk.body.statements)) {
    const callee = dottedName(call.callee);
    const maker = MAKERS.get(callee);
    const last = scenes.at(-1);
    if (maker) {
      const name = call.arguments.at(maker.nameArgument);
      scenes.push({
        kind: maker.kind,
        name: name?.kind === "string" ? toText(name.value) : "",
        index: counts[maker.kind]++,
        firstLine: lines.lineOf(call.start),
        lastLine: lines.lineOf(call.end),
      });
    } else if (callee === "table.insert" && last?.kind === "card") {
      last.boss ??= /^_editor_class\.(.+)\.cards$/.exec(dottedName(call.arguments.at(0)))?.[1];
    }
  }
  return scenes;
}

/** The scene of that name nearest its old place or, if it was renamed, whichever is in that place. */
export function matchScene(scenes: readonly Scene[], { kind, name, index }: SceneId): Scene | undefined {
  const ofKind = scenes.filter((scene) => scene.kind === kind);
  const namesakes = ofKind.filter((scene) => scene.name === name);
  return (
    namesakes.sort((a, b) => Math.abs(a.index - index) - Math.abs(b.index - index)).at(0) ?? ofKind.at(index)
  );
}

export function sceneLabel({ kind, name, index }: SceneId): string {
  return name || (kind === "card" ? t`Card ${index + 1}` : t`Stage ${index + 1}`);
}

function* callsOutsideFunctions(statements: readonly SyntaxNode[]): Generator<CallExpression> {
  const pending = statements.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.kind === "call") yield node;
    if (node.kind !== "function") for (const child of childrenOf(node).toReversed()) pending.push(child);
  }
}

/** `a.b["c"]` as `a.b.c`. */
function dottedName(expression: Expression | undefined): string {
  const names = [];
  let node = expression;
  for (; node?.kind === "field" || node?.kind === "index"; node = node.object) {
    if (node.kind === "field") names.push(node.field.name);
    else names.push(node.key.kind === "string" ? toText(node.key.value) : "");
  }
  return [...names, node?.kind === "name" ? node.name : ""].reverse().join(".");
}
