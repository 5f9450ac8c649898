// The calls whose arguments can be shown as a picture: moves, and the loaders of sprites.

import type { CallExpression, Expression } from "../../lua/syntax/ast";
import { type Argument, type Code, replaceLiteral, type TextEdit } from "./code";
import type { Curve } from "./curves";
import { setNumber } from "./numberText";

const MOVE = /^(Bezier|CR|Basis2)?MoveTo(Ex|EX)?$/;

export interface Move<Coordinate = Argument> {
  curve: Curve;
  /** Whether the points are offsets from the start. */
  isRelative: boolean;
  points: [x: Coordinate, y: Coordinate][];
}

/** Other libraries have a `MoveTo` too, with other parameters. So it must be the one of `task`, or a local for that. */
function moveNamedBy({ callee, method }: CallExpression): RegExpExecArray | null {
  const named = callee.kind === "name" ? callee.variable?.initializer : callee;
  return !method && named?.kind === "field" && lastName(named.object) === "task"
    ? MOVE.exec(named.field.name)
    : null;
}

export function isMove(call: CallExpression): boolean {
  return moveNamedBy(call) !== null;
}

export function readMove(code: Code, call: CallExpression): Move {
  const [, curve, relative] = moveNamedBy(call) as (string | undefined)[];
  const given = curve ? call.arguments.slice(2) : call.arguments.slice(0, 2);
  const points = Array.from({ length: Math.ceil(given.length / 2) }, (_, i): Move["points"][number] => [
    code.argument(given[2 * i]),
    code.argument(given.at(2 * i + 1)),
  ]);
  return { curve: (curve ?? "Bezier") as Curve, isRelative: relative !== undefined, points };
}

export const SPRITE_FIELDS = ["x", "y", "width", "height", "columns", "rows", "a", "b"] as const;
export type SpriteField = (typeof SPRITE_FIELDS)[number];

const GROUP_FROM_FILE = "texture path mipmap columns rows a b rect";
const IMAGE_FROM_FILE = "texture path mipmap a b rect";
/** The parameters of each. Those that load a file cut up all of it. */
const SPRITE_LOADERS = new Map([
  ["LoadImage", "name texture x y width height a b rect"],
  ["LoadImageGroup", "name texture x y width height columns rows a b rect"],
  ["LoadAnimation", "name texture x y width height columns rows interval a b rect"],
  ["LoadImageFromFile", IMAGE_FROM_FILE],
  ["_LoadImageFromFile", IMAGE_FROM_FILE],
  ["LoadImageGroupFromFile", GROUP_FROM_FILE],
  ["_LoadImageGroupFromFile", GROUP_FROM_FILE],
  ["LoadAniFromFile", "texture path mipmap columns rows interval a b rect"],
]);

export interface SpriteArgument {
  value?: number;
  isEditable: boolean;
  /** As it is written. Empty if the call leaves it out. */
  text: string;
}

function parametersOf({ callee }: CallExpression): string[] {
  return SPRITE_LOADERS.get(lastName(callee))?.split(" ") ?? [];
}

/** It must have all its required arguments. With fewer, `LoadAnimation` takes a list of sprites, and no rectangle. */
export function isSpriteLoader(call: CallExpression): boolean {
  const parameters = parametersOf(call);
  const last = ["interval", "rows", "height", "path"].find((name) => parameters.includes(name));
  return !call.method && last !== undefined && call.arguments.length > parameters.indexOf(last);
}

export class SpriteCall {
  readonly loader: string;
  /** Only those that the loader has. */
  readonly fields: Partial<Record<SpriteField, SpriteArgument>> = {};
  private readonly parameters: string[];
  /** Where a hitbox can be added, if the call ends just before it or in the middle of it. */
  private readonly hitboxEnd: number | undefined;

  constructor(
    private readonly code: Code,
    private readonly call: CallExpression,
  ) {
    this.loader = lastName(call.callee);
    this.parameters = parametersOf(call);
    const last = code.toDocument(call.arguments[call.arguments.length - 1].end - 1);
    const canGrow = ["a", "b"].includes(this.parameters[call.arguments.length]) && !isOpenEnded(call);
    this.hitboxEnd = canGrow && last !== undefined ? last + 1 : undefined;
    for (const field of SPRITE_FIELDS) {
      if (!this.parameters.includes(field)) continue;
      const given = this.given(field);
      const { value, literal } = code.argument(given, { inFirstPass: true });
      this.fields[field] = given
        ? { value, isEditable: literal !== undefined, text: code.lua.slice(given.start, given.end) }
        : { value: isOpenEnded(call) ? undefined : 0, isEditable: this.hitboxEnd !== undefined, text: "" };
    }
  }

  get isRect(): boolean {
    const rect = this.given("rect");
    return rect?.kind === "boolean" && rect.value;
  }

  /** In the document. Absent for a call that a node generates. */
  get start(): number | undefined {
    return this.code.toDocument(this.call.start);
  }

  /** Its `name` is absent if it is computed, and its `end` is in the document. Equal `code` is for the same texture. */
  get texture(): { name?: string; end?: number; code: string } {
    const given = this.given("texture") as Expression;
    const last = this.code.toDocument(given.end - 1);
    const known = given.kind === "name" ? given.variable?.initializer : given;
    return {
      name: known?.kind === "string" ? known.value : undefined,
      end: last === undefined ? undefined : last + 1,
      code: this.code.lua.slice(known?.start ?? given.start, (this.given("path") ?? known ?? given).end),
    };
  }

  /** It leaves alone the arguments that are not plain numbers. */
  edits(document: string, values: Partial<Record<SpriteField, number>>): TextEdit[] {
    const edits = SPRITE_FIELDS.flatMap((field) => {
      const [value, { literal }] = [values[field], this.code.argument(this.given(field))];
      return literal && value !== undefined
        ? replaceLiteral(document, literal, setNumber(literal.text, value))
        : [];
    });
    const added = (["a", "b"] as const).flatMap((field) => (this.given(field) ? [] : (values[field] ?? 0)));
    const end = this.hitboxEnd;
    if (end !== undefined && added.some((value) => value !== 0))
      edits.push({ start: end, end, text: added.map((value) => `, ${setNumber("0", value)}`).join("") });
    return edits;
  }

  private given(parameter: string): Expression | undefined {
    return this.call.arguments[this.parameters.indexOf(parameter)];
  }
}

/** Such as `MoveTo` for `task.MoveTo`. */
function lastName(expression: Expression): string {
  return expression.kind === "name"
    ? expression.name
    : expression.kind === "field"
      ? expression.field.name
      : "";
}

/** Whether the last argument may stand for any number of values. */
function isOpenEnded(call: CallExpression): boolean {
  const kind = call.arguments.at(-1)?.kind;
  return kind === "call" || kind === "vararg";
}
