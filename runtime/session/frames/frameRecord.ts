import type { DrawList } from "../../engine/drawing/drawList";
import type { Frame } from "../../engine/gameTypes";
import type { AssetSet } from "./assetSet";
import type { ObjectIndexContext } from "./objectIndex";
import type { TargetUse } from "./targetPass";

/** All that it takes to show a frame, with no game at hand. */
export interface FrameRecord extends Omit<Frame, "assets" | "drawList"> {
  /** From 1. */
  frame: number;
  objectCount: number;
  frameRate: number;
  title: string | undefined;
  assets: AssetSet;
  drawList: Omit<DrawList, "vertices">;
  /** Views of memory that is used again: good until the timeline next moves. */
  bulk: { vertices: Uint8Array; objects: Uint8Array; laserNodes: Uint8Array };
  objectIndexContext: ObjectIndexContext;
  /** Absent if the game has no render target. */
  targets?: TargetUse;
}
