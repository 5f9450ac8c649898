import { t } from "../../../l10n";
import type { CallExpression, FunctionExpression } from "../../../runtime/lua/syntax/ast";
import { drawsGameplayRandom } from "../../inference/effects";
import { definitionWithValue } from "../../source/definitions";
import { calleeNameOf } from "../../source/names";
import type { SourceFile } from "../../source/sourceFile";
import { callsOf } from "../../source/tree";
import type { Fix, Rule } from "../rule";

export const randomInRender: Rule = {
  code: "random-in-render",
  severity: "warning",
  *check({ project, file }) {
    const harm = t`Frames that are not drawn skip it, which desyncs replays.`;
    const isRendering = (node: FunctionExpression): boolean =>
      project.parameters.roleOf(node)?.name === "render" || definitionWithValue(node)?.name === "RenderFunc";
    for (const call of file.index.functions.filter(isRendering).flatMap((node) => callsOf(node))) {
      const name = calleeNameOf(call);
      if (drawsGameplayRandom(call)) {
        yield {
          span: call,
          message: t`'ran' is the gameplay's generator. ${harm} Use math.random while rendering.`,
          fix: useMathRandom(file, call),
        };
      } else if (name && name.name !== "render" && project.effects.surelyDrawsGameplayRandom(call)) {
        yield { span: name, message: t`'${name.name}' uses 'ran', the gameplay's generator. ${harm}` };
      }
    }
  },
};

function useMathRandom(file: SourceFile, call: CallExpression): Fix | undefined {
  const [min, max] = call.arguments.map((value) =>
    value.kind === "binary" || value.kind === "unary" ? `(${file.textOf(value)})` : file.textOf(value),
  );
  const fix = (text: string): Fix => ({ title: t`Use math.random`, edits: [{ span: call, text }] });
  if (call.method?.name === "Sign") return fix("(math.random(0, 1) * 2 - 1)");
  if (max === undefined) return undefined;
  return fix(
    call.method?.name === "Int"
      ? `math.random${file.text.slice(call.argumentsStart, call.end)}`
      : `(${min} + (${max} - ${min}) * math.random())`,
  );
}
