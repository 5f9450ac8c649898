import type { Variable } from "../../runtime/lua/syntax/ast";
import { variablesDeclaredBy } from "./definitions";
import type { SourceFile } from "./sourceFile";
import { ancestorsOf, blocksOf, nodeAt, touches } from "./tree";

/** The variables in scope at an offset, by name. */
export function variablesVisibleAt(file: SourceFile, offset: number): Map<string, Variable> {
  const visible = new Map(file.context?.variables.map((variable) => [variable.name, variable]));
  const innermost = nodeAt(file.chunk, offset);
  for (const node of [innermost, ...ancestorsOf(innermost)].reverse()) {
    // The condition of `repeat` sees the locals of its body.
    const block =
      node.kind === "repeat" ? node.body : blocksOf(node).find((candidate) => touches(candidate, offset));
    if (!block) continue;
    const earlier = block.statements.filter(
      (statement) =>
        (statement.kind === "local" && statement.end < offset) ||
        (statement.kind === "localFunction" && statement.variable.end < offset),
    );
    for (const variable of [node, ...earlier].flatMap(variablesDeclaredBy))
      visible.set(variable.name, variable);
  }
  visible.delete("");
  return visible;
}
