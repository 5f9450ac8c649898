import { assetsUsedBy, type DrawList } from "../../runtime/engine/drawing/drawList";
import type { AssetLoad } from "../../runtime/session/frames/assetSet";
import type { AssetStore } from "../renderer/assets/assetStore";
import { withoutUnseen } from "./unseenPictures";

/** Few enough to leave the game that is playing its share of the machine. */
const LOADS_IN_BACKGROUND = 2;
const SLOW_KINDS: AssetLoad["kind"][] = ["texture", "font", "model"];

/**
 * Decides when each asset is loaded. A game loads all its art at the start and shows little of it at first,
 * so a picture, font or model that no frame has shown yet waits its turn, and holds nothing up.
 */
export class AssetLoads {
  /** Those that have not been started, oldest first. */
  private readonly deferred = new Map<number, AssetLoad>();
  private readonly underWay = new Map<number, Promise<void>>();
  /** Those under way that a frame waits for. No others are started meanwhile. */
  private readonly awaited = new Set<number>();
  /** What the last frame drew out of sight is likely to be seen next, and so goes first. */
  private offstage = new Set<number>();

  constructor(
    private readonly assets: Pick<AssetStore, "load" | "release" | "isDisposed">,
    private readonly onError: (error: unknown) => void,
    private readonly isOnDemand = false,
  ) {}

  get isIdle(): boolean {
    return this.deferred.size + this.underWay.size === 0;
  }

  /** Takes a frame's loads. Gives the list to draw, and what that must wait for: a load that fails never settles. */
  add(loads: readonly AssetLoad[], given: DrawList): { drawList: DrawList; needed: Promise<void>[] } {
    for (const load of loads) this.deferred.set(load.id, load);
    if (this.isIdle) return { drawList: given, needed: [] };
    const absent = new Set(given.commands.flatMap(assetsUsedBy).filter((id) => this.isAbsent(id)));
    const drawList = absent.size > 0 ? withoutUnseen(given, absent) : given;
    const others = loads.filter(({ kind }) => !SLOW_KINDS.includes(kind)).map(({ id }) => id);
    const seen = absent.size > 0 ? drawList.commands.flatMap(assetsUsedBy) : [];
    const ids = [...new Set([...others, ...seen])];
    const needed = ids.flatMap((id) => this.start(id) ?? []);
    for (const id of ids) if (this.underWay.has(id)) this.awaited.add(id);
    this.offstage = absent;
    this.fillBackground();
    return { drawList, needed };
  }

  release(id: number): void {
    this.deferred.delete(id);
    if (this.underWay.has(id)) this.enqueue(id, async () => this.assets.release(id));
    else this.assets.release(id);
  }

  private isAbsent(id: number): boolean {
    return this.deferred.has(id) || this.underWay.has(id);
  }

  private start(id: number): Promise<void> | undefined {
    const load = this.deferred.get(id);
    this.deferred.delete(id);
    if (load) this.enqueue(id, () => this.assets.load(load));
    return this.underWay.get(id);
  }

  /** What happens to one id happens in order. */
  private enqueue(id: number, work: () => Promise<void>): void {
    const done = new Promise<void>((resolve) => {
      (this.underWay.get(id)?.then(work) ?? work()).then(() => {
        if (this.underWay.get(id) === done) for (const ids of [this.underWay, this.awaited]) ids.delete(id);
        this.fillBackground();
        resolve();
      }, this.onError);
    });
    this.underWay.set(id, done);
  }

  private fillBackground(): void {
    if (this.awaited.size > 0) return;
    for (const ids of [this.offstage, this.isOnDemand ? [] : this.deferred.keys()]) {
      for (const id of ids) {
        if (this.underWay.size >= LOADS_IN_BACKGROUND || this.assets.isDisposed) return;
        void this.start(id);
      }
    }
  }
}
