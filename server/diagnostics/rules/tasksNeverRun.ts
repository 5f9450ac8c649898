import { t } from "../../../l10n";
import type { Expression } from "../../../runtime/lua/syntax/ast";
import type { Project } from "../../inference/project";
import { certainObjects, shapesOf, type TableShape, type Type, withoutNil } from "../../inference/types";
import { calledName, isAssigned } from "../../source/names";
import { callsOf, fileOf } from "../../source/tree";
import type { Script } from "../../workspace";
import { type Fix, insertAt, type Rule } from "../rule";

export const tasksNeverRun: Rule = {
  code: "tasks-never-run",
  severity: "warning",
  *check(script) {
    const { project, file } = script;
    const reported = new Set<TableShape>();
    for (const call of file.callsTo("New")) {
      const owner = calledName(call) === "task.New" ? call.arguments.at(0) : undefined;
      const objects = owner ? certainObjects(project.types.of(owner)) : [];
      const table = objects.length === 1 ? objects[0].class : undefined;
      if (!table || reported.has(table) || !project.classes.isClass(table) || mayRunTasks(project, table))
        continue;
      reported.add(table);
      if (!project.classes.mayBeInstantiated(table)) continue;
      yield {
        span: call.callee,
        message: t`This task will never run, as the class's 'frame' does not call task.Do.`,
        fix: callTaskDo(script, table),
      };
    }
  },
};

function mayRunTasks(project: Project, table: TableShape): boolean {
  const { calls, classes, effects, members, mentions, types } = project;
  const runs = (frame: Type): boolean =>
    frame.some((shape) => shape.kind !== "closure" || callsOf(shape.node).some(effects.mayRunTasks));
  const isUnseen = (base: Expression): boolean =>
    withoutNil(types.of(base)).some(({ kind }) => kind !== "table");
  const hasUnseenBase = classes
    .ancestryOf(table)
    .some(({ origin }) => origin.kind === "call" && origin.arguments.some(isUnseen));
  const { definitions } = members.find([table], "frame");
  if (definitions.length === 0 ? hasUnseenBase : runs(types.ofDefinitions(definitions))) return true;

  // Other code may run them: that of the class that the object turns into, of its owner, or of a subclass.
  const derives = (other: TableShape | undefined): boolean =>
    other !== undefined && classes.ancestryOf(other).includes(table);
  const isOfClass = (object: Expression): boolean =>
    shapesOf(types.of(object), "object").some((shape) => derives(shape.class));
  return (
    mentions.accessesOf("class").some(({ node, object }) => isAssigned(node) && isOfClass(object)) ||
    calls.named("Do").some(({ arguments: [object] }) => object && isOfClass(object)) ||
    mentions
      .accessesOf("frame")
      .some(
        ({ node, object }) =>
          isAssigned(node) && classes.among(types.of(object)).some(derives) && runs(types.of(node)),
      )
  );
}

function callTaskDo({ project, file }: Script, table: TableShape): Fix | undefined {
  const title = t`Call task.Do in 'frame'`;
  const frame = project.members.ownDefinitions(table, "frame").at(-1)?.value;
  if (frame) {
    if (frame.kind !== "function" || fileOf(frame) !== file || frame.parameters.length === 0)
      return undefined;
    const gap = /\r?\n[ \t]*$/.exec(
      file.text.slice(frame.body.start, frame.body.statements[0]?.start ?? frame.body.start),
    )?.[0];
    return {
      title,
      edits: [
        insertAt(frame.body.start, `${gap ?? `${file.lineBreak}    `}task.Do(${frame.parameters[0].name})`),
      ],
    };
  }
  const init = project.members.ownDefinitions(table, "init").find(({ node }) => fileOf(node) === file);
  const inherited = shapesOf(project.members.typeOf([table], "frame"), "closure").some(
    ({ node }) => node.body.statements.length > 0,
  );
  if (init?.target?.kind !== "field" || inherited) return undefined;
  const lines = ["", "", `function ${file.textOf(init.target.object)}:frame()`, "    task.Do(self)", "end"];
  return { title, edits: [insertAt(init.node.end, lines.join(file.lineBreak))] };
}
