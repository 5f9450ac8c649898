import { t } from "../../../l10n";
import { assetsUsedBy, BYTES_PER_QUAD, type DrawCommand } from "../../engine/drawing/drawList";
import type { AssetSet } from "./assetSet";
import type { FrameRecord } from "./frameRecord";
import { type Needs, passesBehind, type Plane, type TargetPass } from "./targetPass";

/** Stands for a plane on which nothing has been drawn. */
const BLANK = 0;

/** Knows what a renderer's targets hold, and so what must be drawn first for a frame from any time to be right. */
export class TargetSync {
  /** The serial of the last pass on each plane. */
  private readonly held = new Map<Plane, number>();
  private assets: AssetSet = new Map();
  private revision = 0;
  private hasWarned = false;

  constructor(private readonly warn: (message: string) => void) {}

  /**
   * The frame to give the renderer: it begins with any passes that its targets lack.
   * @param revision that of the timeline, as passes of another are not the same for having the same number
   */
  complete({ targets, ...frameRecord }: FrameRecord, revision: number): FrameRecord {
    const { held } = this;
    if (revision !== this.revision) held.clear();
    this.revision = revision;
    // A target that is released or resized loses its contents.
    for (const plane of held.keys()) {
      const [before, now] = [this.assets, frameRecord.assets].map((assets) => assets.get(Math.abs(plane)));
      if (!now || (before !== now && JSON.stringify(before) !== JSON.stringify(now))) held.delete(plane);
    }
    this.assets = frameRecord.assets;
    if (!targets) return frameRecord;

    const passes = this.missing(targets.needs);
    const blanks = [targets, ...passes].flatMap(({ needs }) =>
      [...needs].flatMap(([plane, pass]) => (pass || held.get(plane) === BLANK ? [] : plane)),
    );
    for (const plane of blanks) held.set(plane, BLANK);
    for (const { writes, serial } of passes) for (const plane of writes) held.set(plane, serial);
    for (const [plane, serial] of targets.leaves) held.set(plane, serial);
    if (passes.some(({ isPartial }) => isPartial)) this.warnOfLoss();
    if (passes.length + blanks.length === 0) return frameRecord;
    const whole = precede(frameRecord, [...new Set(blanks)], passes);
    this.assets = whole.assets;
    return whole;
  }

  /** Builds on what the targets hold, unless something older must be drawn over that first. */
  private missing(needs: Needs): TargetPass[] {
    const builtOn = new Map<Plane, number>();
    const passes = passesBehind(needs, (plane, { serial }) => {
      const isHeld = this.held.get(plane) === serial;
      if (isHeld) builtOn.set(plane, serial);
      return isHeld;
    });
    const isSpoiled = passes.some(
      ({ writes, serial, needs: own }) =>
        writes.some((plane) => serial < (builtOn.get(plane) ?? 0)) ||
        [...own].some(([plane, pass]) => !pass && builtOn.has(plane)),
    );
    return isSpoiled ? passesBehind(needs, () => false) : passes;
  }

  private warnOfLoss(): void {
    if (!this.hasWarned) {
      this.warn(
        t`A render target has gone uncleared for too long to be drawn again in full. After a jump, it lacks what was drawn on it first.`,
      );
    }
    this.hasWarned = true;
  }
}

function precede(
  frameRecord: FrameRecord,
  blanks: readonly Plane[],
  passes: readonly TargetPass[],
): FrameRecord {
  const { drawList, bulk } = frameRecord;
  const vertices = new Uint8Array(
    passes.reduce((sum, pass) => sum + pass.quads.vertices.length, bulk.vertices.length),
  );
  vertices.set(bulk.vertices);
  let { quadCount } = drawList;
  const commands = blanks.flatMap((plane): DrawCommand[] => [
    { kind: "target", target: { color: Math.abs(plane), depth: plane < 0 ? -plane : undefined } },
    plane < 0 ? { kind: "clearDepth", depth: 1 } : { kind: "clear", argb: 0 },
  ]);
  for (const pass of passes) {
    const shift = quadCount - pass.quads.first;
    vertices.set(pass.quads.vertices, quadCount * BYTES_PER_QUAD);
    quadCount += pass.quads.vertices.length / BYTES_PER_QUAD;
    commands.push({ kind: "target", target: pass.target });
    // A picture is saved by its own frame alone, which has the right canvas.
    for (const command of pass.commands.filter(({ kind }) => kind !== "readback"))
      commands.push(
        command.kind === "quads" ? { ...command, firstQuad: command.firstQuad + shift } : command,
      );
  }
  return {
    ...frameRecord,
    assets: withAssetsOf(passes, frameRecord.assets),
    drawList: { ...drawList, quadCount, commands: [...commands, { kind: "target" }, ...drawList.commands] },
    bulk: { ...bulk, vertices },
  };
}

/** A pass may draw with what the game has since released. */
function withAssetsOf(passes: readonly TargetPass[], present: AssetSet): AssetSet {
  const assets = new Map(present);
  for (const { commands, target, assets: then } of passes) {
    if (then === present) continue;
    for (const id of [target.color, target.depth ?? target.color, ...commands.flatMap(assetsUsedBy)]) {
      const load = then.get(id);
      if (load && !assets.has(id)) assets.set(id, load);
    }
  }
  return assets.size === present.size ? present : assets;
}
