import type { ObjectPool } from "../../engine/objects/objectPool";
import type { SourceLine } from "../../lua/errors";
import type { ObjectIndex, ObjectIndexContext } from "../frames/objectIndex";
import type { Future, FuturePaths } from "./future";
import type { Path, Paths } from "./paths";
import { type WorldView, worldViewOf } from "./worldView";

/** What the user has chosen to see over the picture. */
export interface Focus {
  /** Whether there is something to draw even with no object chosen. */
  isAlwaysShown: boolean;
  selection?: number;
  showsPath: boolean;
  showsFuture?: boolean;
  /** The objects that were spawned by way of this line light up. */
  line?: SourceLine;
}

/** All that the overlay of one frame is drawn from. It goes to the page alone, as it is not JSON. */
export interface OverlayData {
  frame: number;
  view: WorldView;
  bounds: ObjectPool["bounds"];
  /** The bytes of an `ObjectIndex`. */
  objects: Uint8Array;
  /** Indexes into it. */
  lit: number[];
  laserNodes: Uint8Array;
  path?: Path;
  future?: FuturePaths;
}

export interface FrameObjects {
  frame: number;
  objectIndex: ObjectIndex;
  laserNodes: Uint8Array;
  context: ObjectIndexContext;
}

/** Absent if there is nothing to draw. */
export function composeOverlay(
  { frame, objectIndex, laserNodes, context }: FrameObjects,
  focus: Focus,
  paths: Paths,
  future: Future,
): OverlayData | undefined {
  const { selection, line } = focus;
  const lit = line ? spawnedAt(line, objectIndex, context) : [];
  const isSelected = selection !== undefined && objectIndex.find(selection) !== undefined;
  if (!context.view || !(focus.isAlwaysShown || focus.showsFuture || isSelected || lit.length > 0))
    return undefined;
  return {
    frame,
    view: worldViewOf(context.view),
    bounds: context.bounds,
    objects: objectIndex.copy().bytes,
    lit,
    laserNodes: laserNodes.slice(),
    path: isSelected && focus.showsPath ? paths.of(selection, frame, objectIndex) : undefined,
    future: focus.showsFuture ? future.from(frame) : undefined,
  };
}

function spawnedAt(
  { file, line }: SourceLine,
  objectIndex: ObjectIndex,
  { traces }: ObjectIndexContext,
): number[] {
  const verdicts: (boolean | undefined)[] = new Array(traces.length);
  const indexes: number[] = [];
  for (let index = 0; index < objectIndex.count; index++) {
    const trace = objectIndex.traceAt(index);
    verdicts[trace] ??= traces[trace].some((level) => level.line === line && level.file === file);
    if (verdicts[trace]) indexes.push(index);
  }
  return indexes;
}
