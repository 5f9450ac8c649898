import { t } from "../../../l10n";
import type { FunctionExpression } from "../../../runtime/lua/syntax/ast";
import { ENGINE_CALLBACKS } from "../../api/engineApi";
import { definitionWithValue, isOfGlobal } from "../../source/definitions";
import { calleeNameOf } from "../../source/names";
import { callsOf } from "../../source/tree";
import type { Script } from "../../workspace";
import type { Rule } from "../rule";

export const waitOutsideTask: Rule = {
  code: "wait-outside-task",
  severity: "warning",
  *check(script) {
    for (const node of script.file.index.functions) {
      const place = placeWithoutTask(script, node);
      if (place === undefined) continue;
      for (const call of callsOf(node).filter(script.project.effects.surelyWaits)) {
        const name = calleeNameOf(call)?.name ?? "This";
        yield {
          span: call,
          message: t`'${name}' waits, and ${place} is not a task. Put it in task.New(self, function() … end).`,
        };
      }
    }
  },
};

function placeWithoutTask({ project, file }: Script, node: FunctionExpression): string | undefined {
  if (node === file.chunk) return t`the top of a file`;
  const definition = definitionWithValue(node);
  const isGlobalCallback = definition && isOfGlobal(definition) && ENGINE_CALLBACKS.has(definition.name);
  const callback = project.parameters.callbackOf(node);
  if (callback && !project.classes.mayBeInstantiated(callback.class)) return undefined;
  const name = isGlobalCallback ? definition.name : callback?.name;
  return name && `'${name}'`;
}
