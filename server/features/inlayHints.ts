import { type InlayHint, InlayHintKind } from "vscode-languageserver";
import type { Span } from "../../runtime/lua/syntax/ast";
import { isNew } from "../inference/calls";
import { lastNameOf } from "../source/names";
import type { Script } from "../workspace";

/** Names the arguments of `New` after the parameters of the class's `init`. */
export function inlayHints({ project, file, settings }: Script, visible: Span): InlayHint[] {
  if (!settings.intellisense.inlayHints) return [];
  const calls = file.index.calls.filter(
    (call) => call.end >= visible.start && call.start <= visible.end && isNew(call),
  );
  return calls.flatMap((call) => {
    const [invocation, another] = project.calls.invocationsOf(call);
    if (!invocation || another) return [];
    return invocation.values.flatMap((value, index) => {
      const name = invocation.node.parameters.at(invocation.firstParameter + index)?.name.replace(/^_+/, "");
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
