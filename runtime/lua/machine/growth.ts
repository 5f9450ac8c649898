// Tables report here as they grow, so that one that never stops ends in an error.

import { HostError } from "../errors";
import { countMemory, ITEM_SIZE, MAX_ITEMS, MAX_KEYS, TOO_MANY_ITEMS, TOO_MANY_KEYS } from "../values/budget";

/** An array is looked at once in this many items. */
const ITEMS_PER_CHECK = 64;

export function beforeNewItem(count: number): void {
  if (count % ITEMS_PER_CHECK === 0) checkItems(count);
}

export function beforeNewKey(count: number): void {
  if (count >= MAX_KEYS) throw new HostError(TOO_MANY_KEYS);
}

function checkItems(count: number): void {
  if (count >= MAX_ITEMS) throw new HostError(TOO_MANY_ITEMS);
  if (count > 0) countMemory(ITEMS_PER_CHECK * ITEM_SIZE);
}
