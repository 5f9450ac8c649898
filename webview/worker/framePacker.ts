import type { SentFrame } from "../../protocol/worker";
import type { ShownFrame } from "../../runtime/session/session";
import { joinRuns } from "./joinRuns";

/** Makes the page's copy of a frame. Its vertex buffer is transferred there, and comes back to be used again. */
export class FramePacker {
  private readonly spareBuffers: ArrayBuffer[] = [];

  recycle(vertices: ArrayBuffer): void {
    this.spareBuffers.push(vertices);
  }

  pack({ frameRecord, assets, scene }: ShownFrame): SentFrame {
    const {
      frame,
      objectCount,
      frameRate,
      title,
      bulk,
      drawList,
      objectIndexContext: _,
      ...rest
    } = frameRecord;
    const spare = this.spareBuffers.pop();
    // Room to spare lets a buffer serve later frames too.
    const vertices =
      spare && spare.byteLength >= bulk.vertices.length ? spare : new ArrayBuffer(bulk.vertices.length * 2);
    new Uint8Array(vertices).set(bulk.vertices);
    return {
      frame: { ...rest, assets, drawList: { ...drawList, commands: joinRuns(drawList.commands), vertices } },
      status: { frame, objectCount, frameRate, title },
      scene,
    };
  }
}
