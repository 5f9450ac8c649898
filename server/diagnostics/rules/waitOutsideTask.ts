import { t } from "../../../l10n";
import type { CallExpression, FunctionExpression } from "../../../runtime/lua/syntax/ast";
import { ENGINE_CALLBACKS } from "../../api/engineApi";
import { definitionWithValue, isOfGlobal } from "../../source/definitions";
import { calledName, calleeNameOf } from "../../source/names";
import { callsOf, contains, within } from "../../source/tree";
import type { Script } from "../../workspace";
import type { Finding, Fix, Rule } from "../rule";

export const waitOutsideTask: Rule = {
  code: "wait-outside-task",
  severity: "warning",
  *check(script) {
    for (const node of script.file.index.functions) {
      yield* movesOfAnother(script, node);
      const place = placeWithoutTask(script, node);
      if (place === undefined) continue;
      for (const call of callsOf(node).filter(script.project.effects.surelyWaits)) {
        const name = calleeNameOf(call)?.name ?? "This";
        yield {
          span: call,
          message: t`'${name}' waits, and ${place} is not a task. Put it in task.New(self, function() … end).`,
          fix: wrapInTask(script, node, call),
        };
      }
    }
  },
};

/** A card's `init` may wait, as THlib runs it in a task. But the boss does not own that task. */
function* movesOfAnother(script: Script, node: FunctionExpression): Generator<Finding> {
  const { cards } = script.project;
  const callback = cards.memberNameOf(node);
  if (callback === undefined || cards.placeOf(callback) !== "in another's task") return;
  for (const call of callsOf(node)) {
    const name = calledName(call) ?? "";
    if (!/^task\.\w*MoveTo/.test(name)) continue;
    yield {
      span: call,
      message: t`'${name}' moves the owner of its task, and in a card's '${callback}' that is not the boss. Put it in task.New(self, function() … end).`,
      fix: wrapInTask(script, node, call),
    };
  }
}

/** From the statement that waits to the end of the function, so that what follows the wait still follows it. */
function wrapInTask({ file }: Script, node: FunctionExpression, call: CallExpression): Fix | undefined {
  const { parameters, body, isVararg } = node;
  const first = body.statements.find((statement) => contains(statement, call));
  if (!first || parameters.length === 0 || isVararg) return undefined;
  const span = { start: first.start, end: body.statements[body.statements.length - 1].end };
  const margin = file.indentationAt(first.start);
  const step = margin.includes("\t") ? "\t" : "    ";
  // Indenting would change a string that runs over several lines.
  const hasLongString = within(file.index.strings, span).some((literal) =>
    file.textOf(literal).includes("\n"),
  );
  const inner = hasLongString ? file.textOf(span) : file.textOf(span).replace(/\n(?!\r?\n)/g, `\n${step}`);
  const lines = [`task.New(${parameters[0].name}, function()`, margin + step + inner, `${margin}end)`];
  return { title: t`Put it in a task`, edits: [{ span, text: lines.join(file.lineBreak) }] };
}

function placeWithoutTask({ project, file }: Script, node: FunctionExpression): string | undefined {
  if (node === file.chunk) return t`the top of a file`;
  const ofCard = project.cards.memberNameOf(node);
  if (ofCard !== undefined)
    return project.cards.placeOf(ofCard) === "outside tasks" ? `'${ofCard}'` : undefined;
  const definition = definitionWithValue(node);
  const isGlobalCallback = definition && isOfGlobal(definition) && ENGINE_CALLBACKS.has(definition.name);
  const callback = project.parameters.callbackOf(node);
  if (callback && !project.classes.mayBeInstantiated(callback.class)) return undefined;
  const name = isGlobalCallback ? definition.name : callback?.name;
  return name && `'${name}'`;
}
