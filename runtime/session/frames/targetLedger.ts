import type { AssetEvent } from "../../engine/assets";
import {
  BYTES_PER_QUAD,
  type DrawCommand,
  type TargetIds,
  texturesReadBy,
} from "../../engine/drawing/drawList";
import type { AssetSet } from "./assetSet";
import {
  bytesOf,
  type Needs,
  type TargetPass,
  passesBehind,
  type Plane,
  shortened,
  type TargetUse,
  weigh,
} from "./targetPass";

interface Stretch {
  /** Absent for the canvas. */
  target: TargetIds | undefined;
  commands: DrawCommand[];
}

export interface TargetSnapshot {
  latest: Needs;
  passCount: number;
}

/** The memory of the passes that a snapshot keeps, and an earlier one does not. */
export function passBytesBeyond({ latest }: TargetSnapshot, earlier: TargetSnapshot | undefined): number {
  const passes = passesBehind(latest, (_, { serial }) => serial <= (earlier?.passCount ?? 0));
  return passes.reduce((sum, pass) => sum + bytesOf(pass), 0);
}

/** Follows what a game draws on its render targets, and keeps as much of it as their contents still come of. */
export class TargetLedger {
  /** Every plane, with the last pass on it. */
  private latest = new Map<Plane, TargetPass | undefined>();
  private passCount = 0;
  /**
   * The last frame's vertices, which its passes view. Most targets are cleared in every frame, so a pass gets
   * memory of its own only once it has outlived the next.
   */
  private scratch = new Uint8Array();

  snapshot(): TargetSnapshot {
    const { latest, passCount } = this;
    this.preserve(new Map(), passCount);
    return { latest: new Map(latest), passCount };
  }

  restore({ latest, passCount }: TargetSnapshot): void {
    this.latest = new Map(latest);
    this.passCount = passCount;
  }

  /** Absent while the game has no render target. */
  next(
    drawn: readonly DrawCommand[],
    vertices: Uint8Array,
    events: readonly AssetEvent[],
    assets: AssetSet,
  ): TargetUse | undefined {
    const { latest } = this;
    for (const { kind, id } of events) if (kind === "target") latest.set(id, undefined).set(-id, undefined);
    if (latest.size === 0) return undefined;

    const needs = new Map<Plane, TargetPass | undefined>();
    const leaves = new Map<Plane, number>();
    const passes: TargetPass[] = [];
    for (const { target, commands } of stretchesOf(drawn)) {
      const { reads, writes } = accessOf({ target, commands }, latest);
      for (const plane of reads) if (!leaves.has(plane)) needs.set(plane, latest.get(plane));
      if (!target || writes.length === 0) continue;
      const body = {
        commands,
        quads: quadsOf(commands, vertices),
        needs: new Map(reads.map((plane) => [plane, latest.get(plane)])),
      };
      const serial = ++this.passCount;
      const pass = shortened({
        ...body,
        serial,
        target,
        assets,
        writes,
        weight: weigh(body),
        isPartial: false,
      });
      passes.push(pass);
      for (const plane of writes) {
        latest.set(plane, pass);
        leaves.set(plane, serial);
      }
    }
    const bytes = this.preserve(needs, this.passCount - passes.length);
    this.borrow(passes);
    for (const { kind, id } of events) if (kind === "release" && latest.delete(id)) latest.delete(-id);
    return { needs, leaves, bytes };
  }

  /** Takes the earlier passes that still matter out of the scratch memory, and gives their size. */
  private preserve(needs: TargetUse["needs"], lastSerial: number): number {
    let bytes = 0;
    const isSafe = (pass: TargetPass): boolean =>
      pass.serial <= lastSerial && pass.quads.vertices.buffer !== this.scratch.buffer;
    for (const roots of [needs, this.latest]) {
      for (const pass of passesBehind(roots, (_, each) => isSafe(each))) {
        if (pass.serial > lastSerial) continue;
        pass.quads.vertices = pass.quads.vertices.slice();
        bytes += bytesOf(pass);
      }
    }
    return bytes;
  }

  private borrow(passes: readonly TargetPass[]): void {
    const size = passes.reduce((sum, { quads }) => sum + quads.vertices.length, 0);
    if (size > this.scratch.length) this.scratch = new Uint8Array(2 * size);
    let offset = 0;
    for (const { quads } of passes) {
      this.scratch.set(quads.vertices, offset);
      quads.vertices = this.scratch.subarray(offset, (offset += quads.vertices.length));
    }
  }
}

function stretchesOf(commands: readonly DrawCommand[]): Stretch[] {
  const stretches: Stretch[] = [{ target: undefined, commands: [] }];
  for (const command of commands) {
    if (command.kind === "target") stretches.push({ target: command.target, commands: [] });
    else stretches[stretches.length - 1].commands.push(command);
  }
  return stretches;
}

/** The planes whose earlier contents a stretch depends on, and those that it changes. */
function accessOf(
  { target, commands }: Stretch,
  targets: ReadonlyMap<Plane, unknown>,
): { reads: Plane[]; writes: Plane[] } {
  const [reads, writes] = [new Set<Plane>(), new Set<Plane>()];
  const depth = target?.depth === undefined ? undefined : -target.depth;
  const write = (plane: Plane | undefined, isWhole: boolean): void => {
    if (plane === undefined) return;
    if (!isWhole && !writes.has(plane)) reads.add(plane);
    writes.add(plane);
  };
  let usesDepth = false;
  for (const command of commands) {
    if (command.kind === "view") usesDepth = command.usesDepth ?? false;
    else if (command.kind === "clear") write(target?.color, true);
    else if (command.kind === "clearDepth") write(depth, true);
    else {
      for (const id of texturesReadBy(command)) if (targets.has(id) && !writes.has(id)) reads.add(id);
      if (command.kind === "readback") continue;
      write(target?.color, command.kind === "effect" && command.blend === "one");
      if (usesDepth || command.kind === "model") write(depth, false);
    }
  }
  return { reads: [...reads], writes: [...writes] };
}

function quadsOf(commands: readonly DrawCommand[], vertices: Uint8Array): TargetPass["quads"] {
  const runs = commands.filter((command) => command.kind === "quads");
  const [firstQuad, last] = [runs.at(0)?.firstQuad ?? 0, runs.at(-1)];
  const count = last ? last.firstQuad + last.quadCount - firstQuad : 0;
  return {
    first: firstQuad,
    vertices: vertices.subarray(firstQuad * BYTES_PER_QUAD, (firstQuad + count) * BYTES_PER_QUAD),
  };
}
