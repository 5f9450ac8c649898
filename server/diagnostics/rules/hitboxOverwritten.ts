import { t } from "../../../l10n";
import type { Expression, Statement } from "../../../runtime/lua/syntax/ast";
import { dottedPathOf, isAssigned } from "../../source/names";
import type { SourceFile } from "../../source/sourceFile";
import { blockOf, enclosingFunction, parentOf, within } from "../../source/tree";
import type { Script } from "../../workspace";
import { objectAccesses, valueAssignedTo } from "../objectAccesses";
import { type Fix, insertAt, type Rule } from "../rule";

const HITBOX = ["a", "b", "rect"];

interface Write {
  name: string;
  statement: Statement;
}

export const hitboxOverwritten: Rule = {
  code: "hitbox-overwritten",
  severity: "warning",
  *check(script) {
    const { file } = script;
    for (const { node, object } of objectAccesses(script, (name) => name === "img")) {
      const statement = parentOf(node);
      const value = valueAssignedTo(node);
      const owner = dottedPathOf(object);
      if (statement?.kind !== "assignment" || !value || value.kind === "nil" || owner === undefined) continue;
      const lost = writesLostBy(script, statement, owner);
      if (lost.length === 0) continue;
      const names = [...new Set(lost.map(({ name }) => `'${name}'`))].join(", ");
      const fix =
        value.kind === "string" && statement.targets.length === 1
          ? moveBefore(file, statement, lost[0].statement)
          : undefined;
      yield {
        span: node,
        message: t`Setting 'img' overwrites the hitbox, so the ${names} set above will be lost. Set 'img' first.`,
        fix,
      };
    }
  },
};

/** The writes to an object's hitbox that have had no effect by a statement, and are not made again after it. */
function writesLostBy(script: Script, statement: Statement, owner: string): Write[] {
  const fieldOf = (target: Expression): string =>
    target.kind === "field" && dottedPathOf(target.object) === owner ? target.field.name : "";
  const rest = { start: statement.start, end: enclosingFunction(statement).end };
  const restored = new Set(within(script.file.index.accesses, rest).filter(isAssigned).map(fieldOf));
  let lost: Write[] = [];
  for (const earlier of blockOf(statement)?.statements ?? []) {
    if (earlier === statement) break;
    // The writes so far have had their use once a frame has passed, or the name stands for another object.
    if (earlier.kind !== "assignment") {
      if (surelyWaits(script, earlier)) lost = [];
      continue;
    }
    if (earlier.targets.some((target) => dottedPathOf(target) === owner)) lost = [];
    for (const name of earlier.targets.map(fieldOf))
      if (HITBOX.includes(name) && !restored.has(name)) lost.push({ name, statement: earlier });
  }
  return lost;
}

function surelyWaits({ project, file }: Script, statement: Statement): boolean {
  return within(file.index.calls, statement).some(
    (call) => enclosingFunction(call) === enclosingFunction(statement) && project.effects.surelyWaits(call),
  );
}

function moveBefore(file: SourceFile, moved: Statement, anchor: Statement): Fix {
  const blankBefore = ({ start }: Statement): string =>
    /(\r?\n)?[ \t]*$/.exec(file.text.slice(Math.max(0, start - 200), start))?.[0] ?? "";
  const isAlone = /^[ \t]*(\r|\n|$)/.test(file.text.slice(moved.end, moved.end + 200));
  const removed = {
    start: moved.start - (isAlone ? blankBefore(moved).length : 0),
    end: moved.end + (file.text[moved.end] === ";" ? 1 : 0),
  };
  return {
    title: t`Set 'img' first`,
    edits: [
      insertAt(anchor.start, file.textOf(moved) + (blankBefore(anchor) || " ")),
      { span: removed, text: "" },
    ],
  };
}
