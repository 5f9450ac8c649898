import { KEYBOARD_CODES as KEY } from "../../catalog/lstg/keys";
import { tableAt } from "../../engine/boot/sceneFinder";
import type { Game } from "../../engine/game";
import { type InputState, NO_INPUT } from "../../engine/input/inputState";

export const FRAMES_PER_SECOND = 60;
/** For a card or stage that never ends. */
export const MAX_SPAN_FRAMES = 20 * 60 * FRAMES_PER_SECOND;
export const MAX_MARGIN = 64;

/** The keys that a search may hold, by their names in THlib's `setting.keys`. It never uses a bomb. */
const USUAL_KEYS = {
  left: KEY.Left,
  right: KEY.Right,
  up: KEY.Up,
  down: KEY.Down,
  slow: KEY.Shift,
  shoot: KEY.Z,
};

/** A set of those keys is a number, with one bit for each. */
export const [LEFT, RIGHT, UP, DOWN, SLOW, SHOOT] = Object.keys(USUAL_KEYS).map((_, index) => 1 << index);

const DIRECTIONS = [LEFT, RIGHT, UP, DOWN, LEFT | UP, RIGHT | DOWN, RIGHT | UP, LEFT | DOWN];
/** Standing still, and each direction at both speeds. */
export const MOVES = [0, ...DIRECTIONS.map((keys) => keys | SLOW), ...DIRECTIONS];

/** The keys of every frame, as a list from the last change to the first. Routes share their earlier parts. */
export interface Route {
  /** The first frame with these keys. */
  frame: number;
  keys: number;
  before: Route | undefined;
}

export const NO_KEYS: Route = { frame: -Infinity, keys: 0, before: undefined };

/** The route without its changes after a frame. Its `keys` are those of that frame. */
export function upTo(route: Route, frame: number): Route {
  while (route.before && route.frame > frame) route = route.before;
  return route;
}

/** @param frame must be after the route's last change */
export function holding(route: Route, frame: number, keys: number): Route {
  return keys === route.keys ? route : { frame, keys, before: route };
}

/** Whether one more change, in this frame, leaves no more than `limit` in any second. */
export function mayChange(route: Route, frame: number, limit: number): boolean {
  if (limit >= FRAMES_PER_SECOND) return true;
  let change: Route | undefined = route;
  for (let count = 0; count < limit; count++, change = change.before)
    if (!change || change.frame <= frame - FRAMES_PER_SECOND) return true;
  return false;
}

/** The input for a set of keys, as the game has them bound. */
export function inputOf({ script: { globals } }: Game, keys: number): InputState {
  const bindings = tableAt(globals, "setting", "keys");
  // In some flavours, scripts know the keys by other codes than those of a run's input.
  const keyboard = tableAt(globals, "lstg", "Input", "Keyboard");
  const toInputCode = (code: number): number =>
    Object.entries(KEY).find(([name]) => keyboard?.get(name) === code)?.[1] ?? code;
  const codes = Object.entries(USUAL_KEYS).flatMap(([name, usual], index) => {
    if (!(keys & (1 << index))) return [];
    const bound = bindings?.get(name);
    const code = typeof bound === "number" ? toInputCode(bound) : usual;
    // A real Shift sets both its general code and that of its side.
    return code === KEY.Shift || code === KEY.LeftShift ? [KEY.Shift, KEY.LeftShift] : [code];
  });
  return { ...NO_INPUT, keys: codes };
}
