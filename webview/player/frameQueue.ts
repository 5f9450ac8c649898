import { t } from "../../l10n";
import type { Progress, SentFrame } from "../../protocol/worker";
import { type DrawList, isReadBack, texturesReadBy } from "../../runtime/engine/drawing/drawList";
import type { Frame } from "../../runtime/engine/gameTypes";
import type { AssetStore } from "../renderer/assets/assetStore";
import { AssetLoads } from "./assetLoads";

/** Holds frames from the worker until the pixels that they draw, and their fonts, have loaded. */
export class FrameQueue {
  private readonly waiting: (SentFrame & { loadsLeft: number })[] = [];
  private current: SentFrame | undefined;
  /** The frame that releases each asset, unless a later one has loaded it again. */
  private readonly releasedBy = new Map<number, Frame>();
  private readonly loads: AssetLoads;
  private loadsStarted = 0;
  private loadsDone = 0;

  constructor(
    assets: AssetStore,
    private readonly recycle: (vertices: ArrayBuffer) => void,
    onLoadError: (error: unknown) => void,
    loadsOnDemand?: boolean,
  ) {
    this.loads = new AssetLoads(assets, onLoadError, loadsOnDemand);
  }

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  /** Whether a picture is still to load, which may yet turn out to be damaged. */
  get isLoading(): boolean {
    return !this.loads.isIdle;
  }

  /** Present while a frame waits for assets. */
  get progress(): Progress | undefined {
    if (this.loadsDone === this.loadsStarted) return undefined;
    return { label: t`Loading textures and fonts`, fraction: this.loadsDone / this.loadsStarted };
  }

  push({ frame: given, status, scene }: SentFrame): void {
    if (!this.progress) this.loadsStarted = this.loadsDone = 0;
    const { drawList, needed: loads } = this.loads.add(
      given.assets.filter((event) => event.kind !== "release"),
      given.drawList,
    );
    const frame = { ...given, drawList };
    for (const { kind, id } of frame.assets) {
      if (kind === "release") this.releasedBy.set(id, frame);
      else this.releasedBy.delete(id);
    }
    const entry = { frame, status, scene, loadsLeft: loads.length };
    this.waiting.push(entry);
    this.loadsStarted += loads.length;
    for (const load of loads) {
      void load.then(() => {
        entry.loadsLeft--;
        this.loadsDone++;
      });
    }
  }

  /**
   * The newest frame that can be drawn, if there is a new one. It stays valid until the next is taken.
   * One that leaves something on a render target or in a file is drawn on the way, by `drawPassed`.
   */
  takeNewest(drawPassed: (list: DrawList) => void): SentFrame | undefined {
    const before = this.current;
    while (this.waiting[0]?.loadsLeft === 0) {
      const passed = this.current === before ? undefined : this.current?.frame.drawList;
      const next = this.waiting[0].frame.drawList;
      if (passed && (isReadBack(passed, next) || !canSkip(passed, next))) drawPassed(passed);
      if (this.current) this.retire(this.current.frame);
      this.current = this.waiting.shift();
    }
    return this.current === before ? undefined : this.current;
  }

  private retire(frame: Frame): void {
    for (const { id } of frame.assets) {
      if (this.releasedBy.get(id) !== frame) continue;
      this.releasedBy.delete(id);
      this.loads.release(id);
    }
    this.recycle(frame.drawList.vertices);
  }
}

/**
 * Whether a list may go undrawn when `next` follows it. A render target keeps its pixels, so one that
 * the list draws on must be cleared by the next before anything else is done with it.
 */
function canSkip(list: DrawList, next: DrawList): boolean {
  const pending = new Set(
    list.commands.flatMap((command) => (command.kind === "target" && command.target?.color) || []),
  );
  let target: number | undefined;
  for (const command of next.commands) {
    if (pending.size === 0) break;
    if (command.kind === "target") target = command.target?.color;
    else if (command.kind === "clear") pending.delete(target ?? NaN);
    else if (texturesReadBy(command).some((id) => pending.has(id))) return false;
  }
  return pending.size === 0;
}
