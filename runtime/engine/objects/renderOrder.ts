import type { GameObject } from "./gameObject";

/** The objects by layer, then by age. Each frame sorts only those that changed, and merges them in. */
export class RenderOrder {
  /** Objects that are new or have moved since `settle`, in the order that happened. */
  readonly unsorted: GameObject[] = [];
  private sorted: GameObject[] = [];
  private spare: GameObject[] = [];
  private hasGaps = false;

  /** Notes a new object, or a new layer or serial. */
  place(object: GameObject): void {
    if (object.isUnsorted) return;
    object.isUnsorted = true;
    this.unsorted.push(object);
  }

  noteFreed(): void {
    this.hasGaps = true;
  }

  /** The live objects in order, until the next call. */
  settle(): readonly GameObject[] {
    const { sorted, spare: merged, unsorted } = this;
    if (unsorted.length === 0 && !this.hasGaps) return sorted;
    const arrivals = unsorted.filter((object) => object.table !== undefined).sort(compare);
    let count = 0;
    let arrived = 0;
    for (const object of sorted) {
      if (object.isUnsorted || object.table === undefined) continue;
      while (arrived < arrivals.length && compare(arrivals[arrived], object) < 0)
        merged[count++] = arrivals[arrived++];
      merged[count++] = object;
    }
    while (arrived < arrivals.length) merged[count++] = arrivals[arrived++];
    merged.length = count;

    for (const object of unsorted) object.isUnsorted = false;
    unsorted.length = 0;
    this.hasGaps = false;
    this.spare = sorted;
    return (this.sorted = merged);
  }
}

export function compare(p: GameObject, q: GameObject): number {
  if (p.layer < q.layer) return -1;
  return p.layer > q.layer ? 1 : p.serial - q.serial;
}
