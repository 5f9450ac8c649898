import type { Value } from "./value";

/**
 * A function returns its first result, and leaves the count and the others here. They are good until the
 * next call. `values[0]` is unused.
 */
export const results: { count: number; readonly values: Value[] } = {
  count: 0,
  values: new Array<Value>(8).fill(undefined),
};

declare const recorded: unique symbol;

/** A first result, with the promise that `results` describes the rest. */
export interface Returned {
  readonly [recorded]: true;
}

export function none(): Returned {
  results.count = 0;
  return undefined as unknown as Returned;
}

export function one(value: Value): Returned {
  results.count = 1;
  return value as unknown as Returned;
}

export function two(value: Value, second: Value): Returned {
  results.count = 2;
  results.values[1] = second;
  return value as unknown as Returned;
}

export function many(values: readonly Value[]): Returned {
  results.count = values.length;
  for (let i = 1; i < values.length; i++) results.values[i] = values[i];
  return values[0] as unknown as Returned;
}

export function prepend(value: Value, returned: Returned): Returned {
  if (results.count > 1) shiftLaterResults();
  results.values[1] = first(returned);
  results.count++;
  return value as unknown as Returned;
}

function shiftLaterResults(): void {
  const { values, count } = results;
  if (count > values.length - 1) values.push(undefined);
  for (let i = count; i > 1; i--) values[i] = values[i - 1];
}

export function first(returned: Returned): Value {
  return returned as unknown as Value;
}

export function all(returned: Returned): Value[] {
  if (results.count === 2) return [first(returned), results.values[1]];
  const values = results.values.slice(0, results.count);
  if (values.length > 0) values[0] = first(returned);
  return values;
}
