import type { CallExpression, FunctionExpression } from "../../runtime/lua/syntax/ast";
import { BOSS_STEP_TABLE, CARD_MAKER, USUAL_CARD_CALLBACKS } from "../api/conventions";
import { CALLBACKS } from "../api/engineApi";
import { groupBy } from "../collections";
import { definitionWithValue } from "../source/definitions";
import { calledName, calleeNameOf, lastNameOf } from "../source/names";
import { enclosingFunction, fileOf } from "../source/tree";
import { taskOwnerAround } from "./calls";
import type { Project } from "./project";
import { ANY_OBJECT, labelOf, objectOf, shapesOf, type TableShape, type Type } from "./types";

/** Where THlib runs one of a card's callbacks. In the boss's own task, nothing can go wrong. */
type CallbackPlace = "outside tasks" | "in another's task" | "unknown";

const MAX_CALLERS = 3;

/** A boss's cards, dialogues and moves, whose functions THlib calls with the boss as `self`. */
export class Cards {
  private readonly isCard: (table: TableShape) => boolean;
  /** The calls such as `card.init(boss)`, by the callback's name. */
  private readonly callbackCalls: () => Map<string, CallExpression[]>;

  constructor(private readonly project: Project) {
    const { memos } = project;
    this.isCard = memos.of(
      false,
      (table) =>
        BOSS_STEP_TABLE.test(labelOf(table) ?? "") ||
        project.classes.ancestryOf(table).some(({ origin }) => origin.kind === "call" && makesCard(origin)),
    );
    this.callbackCalls = memos.single(new Map(), () => {
      const files = [...project.files.values()].filter(({ text }) => text.includes("current_card"));
      const calls = files.flatMap(({ index }) => index.calls.filter(isCallbackCall));
      return groupBy(calls, (call) => calleeNameOf(call)?.name ?? "");
    });
  }

  among(type: Type): TableShape[] {
    return shapesOf(type, "table").filter(this.isCard);
  }

  /** Those that the project's THlib calls. */
  callbackNames(): string[] {
    const names = [...this.callbackCalls().keys()];
    return names.length > 0 ? names : [...USUAL_CARD_CALLBACKS.keys()];
  }

  /** The name under which a function is a member of a card. */
  memberNameOf(node: FunctionExpression): string | undefined {
    const role = this.project.parameters.roleOf(node);
    return role && this.among(role.owner).length > 0 ? role.name : undefined;
  }

  /** What the first parameter of a card's function is. A script may also give a card methods of its own. */
  receiverOf(node: FunctionExpression): Type | undefined {
    const { classes, mentions, thlib } = this.project;
    const name = this.memberNameOf(node);
    if (name === undefined) return undefined;
    const isGivenBoss =
      USUAL_CARD_CALLBACKS.has(name) ||
      (node.parameters[0].name === "self" &&
        mentions.accessesOf(name).every((access) => access.node.kind !== "call"));
    if (!isGivenBoss) return undefined;
    const bosses = classes.among(thlib.typeAt("boss")).map(objectOf);
    return bosses.length > 0 ? bosses : [ANY_OBJECT];
  }

  /** Copies of THlib differ: one calls `frame` from the boss's own, and another from a coroutine. */
  placeOf(callback: string): CallbackPlace {
    if (this.callbackCalls().size === 0)
      return USUAL_CARD_CALLBACKS.get(callback) === false ? "outside tasks" : "unknown";
    const [place = "unknown", another] = new Set(
      this.callbackCalls()
        .get(callback)
        ?.map((call) => this.placeOfCall(call)),
    );
    return another === undefined ? place : "unknown";
  }

  private placeOfCall(call: CallExpression): CallbackPlace {
    if (this.isRunByEngine(enclosingFunction(call))) return "outside tasks";
    const owner = taskOwnerAround(call);
    const file = fileOf(call);
    return owner && file.textOf(owner) !== file.textOf(call.arguments[0]) ? "in another's task" : "unknown";
  }

  private isRunByEngine(node: FunctionExpression, depth = 0): boolean {
    const name = definitionWithValue(node)?.name;
    if (name === undefined || depth > MAX_CALLERS) return false;
    return (
      CALLBACKS.has(name) ||
      this.project.calls
        .callersOf(node)
        .some((call) => this.isRunByEngine(enclosingFunction(call), depth + 1))
    );
  }
}

function makesCard(call: CallExpression): boolean {
  return CARD_MAKER.test(calledName(call) ?? "");
}

function isCallbackCall({ callee, method, arguments: values }: CallExpression): boolean {
  if (method || callee.kind !== "field" || values.length === 0) return false;
  const owner = lastNameOf(callee.object)?.name;
  return owner === "current_card" || (owner === "card" && callee.object.kind === "name");
}
