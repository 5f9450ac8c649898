import { assetsUsedBy, type DrawList } from "../../runtime/engine/drawing/drawList";
import type { AssetLoad, AssetStore } from "../renderer/assetStore";

/** Few enough to leave the game that is playing its share of the machine. */
const LOADS_IN_BACKGROUND = 2;
const SLOW_KINDS: AssetLoad["kind"][] = ["texture", "font", "model"];

/**
 * Decides when each asset is loaded. A game loads all its art at the start and shows little of it at first,
 * so a picture, font or model that no frame has drawn yet waits its turn, and holds nothing up.
 */
export class AssetLoads {
  /** Those that have not been started, oldest first. */
  private readonly deferred = new Map<number, AssetLoad>();
  private readonly underWay = new Map<number, Promise<void>>();

  constructor(
    private readonly assets: Pick<AssetStore, "load" | "release" | "isDisposed">,
    private readonly onError: (error: unknown) => void,
  ) {}

  get isIdle(): boolean {
    return this.deferred.size + this.underWay.size === 0;
  }

  /** Takes a frame's loads, and gives those that it must wait for. One that fails never settles. */
  add(loads: readonly AssetLoad[], drawList: DrawList): Promise<void>[] {
    for (const load of loads) this.deferred.set(load.id, load);
    if (this.isIdle) return [];
    const others = loads.filter(({ kind }) => !SLOW_KINDS.includes(kind)).map(({ id }) => id);
    const needed = [...new Set([...others, ...drawList.commands.flatMap(assetsUsedBy)])].flatMap(
      (id) => this.start(id) ?? [],
    );
    this.fillBackground();
    return needed;
  }

  release(id: number): void {
    this.deferred.delete(id);
    if (this.underWay.has(id)) this.enqueue(id, async () => this.assets.release(id));
    else this.assets.release(id);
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
        if (this.underWay.get(id) === done) this.underWay.delete(id);
        this.fillBackground();
        resolve();
      }, this.onError);
    });
    this.underWay.set(id, done);
  }

  private fillBackground(): void {
    for (const id of this.deferred.keys()) {
      if (this.underWay.size >= LOADS_IN_BACKGROUND || this.assets.isDisposed) return;
      this.start(id);
    }
  }
}
