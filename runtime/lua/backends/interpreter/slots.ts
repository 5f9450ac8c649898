// fengari's registers hold our own values. Their tags tell it only what it must know to be exact: every
// number is a float, and strings and objects are opaque, so that it asks before doing anything with them.

import lobject, { type TValue } from "fengari/src/lobject.js";
import type { Value } from "../../machine/value";

export const TAGS = { nil: 0, boolean: 1, lightUserdata: 2, float: 3, luaFunction: 6, userdata: 7 } as const;

export function toSlot(value: unknown): TValue {
  return new lobject.TValue(tagOf(value), value);
}

export function store(slot: TValue, value: unknown): void {
  slot.type = tagOf(value);
  slot.value = value;
}

export function valueOf(slot: TValue): Value {
  return (slot.value ?? undefined) as Value;
}

function tagOf(value: unknown): number {
  if (typeof value === "number") return TAGS.float;
  if (typeof value === "object") return TAGS.userdata;
  if (typeof value === "string") return TAGS.lightUserdata;
  return value === undefined ? TAGS.nil : TAGS.boolean;
}
