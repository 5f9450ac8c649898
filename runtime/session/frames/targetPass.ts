import type { DrawCommand, TargetIds } from "../../engine/drawing/drawList";
import { type AssetSet, BYTES_PER_COMMAND } from "./assetSet";

/** A stretch of drawing on one render target, with all that it takes to draw it again. */
export interface TargetPass {
  /** Counts up through a run, so a replay gives the same pass the same number. */
  serial: number;
  target: TargetIds;
  commands: DrawCommand[];
  /** Its own quads, and the number that the first had in its frame. Copies of the pass share this. */
  quads: { vertices: Uint8Array; first: number };
  assets: AssetSet;
  writes: Plane[];
  needs: Needs;
  /** What the costliest chain of passes that ends with this one takes to keep and draw; see `weigh`. */
  weight: number;
  /** Whether passes that it needs have been given up. */
  isPartial: boolean;
}

/** The id of a target asset for its colours, and minus that for its depth buffer. */
export type Plane = number;

/** For each plane whose contents matter, the last pass on it, if there has been one. */
export type Needs = ReadonlyMap<Plane, TargetPass | undefined>;

/** How one frame depends on render targets, and leaves them. */
export interface TargetUse {
  /** What earlier frames must have left. */
  needs: Needs;
  /** The serial of its last pass on each plane. */
  leaves: ReadonlyMap<Plane, number>;
  /** The memory that has been taken since the frame before, to keep passes. */
  bytes: number;
}

/** A chain weighs 1 at either of these. One that reaches 2 is cut back to 1. */
const PASSES_KEPT = 600;
const BYTES_KEPT = 16 * 2 ** 20;
/** A chain this light, such as a backdrop drawn once, is kept whole however old it is. */
const LIGHT = 0.25;

export function bytesOf({ quads, commands }: Pick<TargetPass, "quads" | "commands">): number {
  return quads.vertices.length + commands.length * BYTES_PER_COMMAND;
}

export function weigh(pass: Pick<TargetPass, "quads" | "commands" | "needs">): number {
  const cost = Math.max(1 / PASSES_KEPT, bytesOf(pass) / BYTES_KEPT);
  return cost + Math.max(0, ...[...pass.needs.values()].map((need) => need?.weight ?? 0));
}

/** The same pass, or a copy without the far end of its chain. Past frames keep the original. */
export function shortened(head: TargetPass): TargetPass {
  if (head.weight < 2) return head;
  const copies = new Map<TargetPass, TargetPass>();
  const copy = (pass: TargetPass): TargetPass => {
    const known = pass.weight <= LIGHT ? pass : copies.get(pass);
    if (known) return known;
    const needs = new Map<Plane, TargetPass | undefined>();
    let { isPartial } = pass;
    for (const [plane, need] of pass.needs) {
      const isLost = need !== undefined && need.weight > LIGHT && need.weight < head.weight - 1;
      needs.set(plane, need && !isLost ? copy(need) : undefined);
      isPartial ||= isLost;
    }
    const made = { ...pass, needs, isPartial, weight: weigh({ ...pass, needs }) };
    copies.set(pass, made);
    return made;
  };
  return copy(head);
}

/** The passes that these lead back to, oldest first, short of those for which `isAtHand` holds. */
export function passesBehind(
  needs: Needs,
  isAtHand: (plane: Plane, pass: TargetPass) => boolean,
): TargetPass[] {
  const found = new Map<number, TargetPass>();
  const waiting = [...needs];
  for (const [plane, pass] of waiting) {
    if (!pass || found.has(pass.serial) || isAtHand(plane, pass)) continue;
    found.set(pass.serial, pass);
    waiting.push(...pass.needs);
  }
  return [...found.values()].sort((a, b) => a.serial - b.serial);
}
