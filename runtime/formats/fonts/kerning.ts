// The kerning of pairs of glyphs, from a font's GPOS table. An offset that leads outside it throws `RangeError`.

/** More than any font has. It limits the work on a damaged one. */
const MAX_ITEMS = 64;
const [PAIR_LOOKUP, EXTENSION_LOOKUP] = [2, 9];
const X_ADVANCE = 4;

/** Gives what to add to the first glyph's advance, in the font's units. It is that of Latin, or of the default script. */
export function readKerning(gpos: DataView): (first: number, second: number) => number {
  const word = (at: number): number => gpos.getUint16(at);
  const follow = (base: number, at: number): number => base + word(at);
  const tagAt = (at: number): string =>
    String.fromCharCode(...[0, 1, 2, 3].map((i) => gpos.getUint8(at + i)));
  /** The places of the records that follow a count. */
  const recordsAfter = (at: number, size: number): number[] =>
    Array.from({ length: Math.min(word(at), MAX_ITEMS) }, (_, i) => at + 2 + i * size);

  /** Among records that are sorted by their first word, the last one that is not beyond a glyph. */
  function search(at: number, size: number, glyph: number): { index: number; record: number } | undefined {
    let [low, high] = [0, word(at)];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (word(at + 2 + middle * size) <= glyph) low = middle + 1;
      else high = middle;
    }
    return low > 0 ? { index: low - 1, record: at + 2 + (low - 1) * size } : undefined;
  }

  function coverageIndex(table: number, glyph: number): number | undefined {
    const isList = word(table) === 1;
    const found = search(table + 2, isList ? 2 : 6, glyph);
    if (!found || word(found.record + (isList ? 0 : 2)) < glyph) return undefined;
    return isList ? found.index : word(found.record + 4) + glyph - word(found.record);
  }

  function classOf(table: number, glyph: number): number {
    const index = glyph - word(table + 2);
    if (word(table) === 1) return index >= 0 && index < word(table + 4) ? word(table + 6 + 2 * index) : 0;
    const found = search(table + 2, 6, glyph);
    return found && word(found.record + 2) >= glyph ? word(found.record + 4) : 0;
  }

  function adjustment(table: number, first: number, second: number): number | undefined {
    const index = coverageIndex(follow(table, table + 2), first);
    if (index === undefined) return undefined;
    const format = word(table + 4);
    const size = bytesOf(format) + bytesOf(word(table + 6));
    const valueAt = (at: number): number =>
      format & X_ADVANCE ? gpos.getInt16(at + bytesOf(format & (X_ADVANCE - 1))) : 0;
    if (word(table) === 1) {
      const found = search(follow(table, table + 10 + 2 * index), 2 + size, second);
      return found && word(found.record) === second ? valueAt(found.record + 2) : undefined;
    }
    const [row, column] = [
      classOf(follow(table, table + 8), first),
      classOf(follow(table, table + 10), second),
    ];
    return valueAt(table + 16 + (row * word(table + 14) + column) * size);
  }

  const [scripts, features, lookupList] = [4, 6, 8].map(word);
  const [script] = ["latn", "DFLT"].flatMap((tag) =>
    recordsAfter(scripts, 6).filter((at) => tagAt(at) === tag),
  );
  const scriptTable = script && follow(scripts, script + 4);
  const language = scriptTable && word(scriptTable) && follow(scriptTable, scriptTable);
  const feature = (language ? recordsAfter(language + 4, 2) : [])
    .map((at) => features + 2 + 6 * word(at))
    .find((record) => tagAt(record) === "kern");
  const lookups = (feature ? recordsAfter(follow(features, feature + 4) + 2, 2) : []).map((at) => {
    const lookup = follow(lookupList, lookupList + 2 + 2 * word(at));
    return recordsAfter(lookup + 4, 2).flatMap((record) => {
      const table = follow(lookup, record);
      if (word(lookup) !== EXTENSION_LOOKUP) return word(lookup) === PAIR_LOOKUP ? table : [];
      return word(table + 2) === PAIR_LOOKUP ? table + gpos.getUint32(table + 4) : [];
    });
  });
  // In each lookup, the first table that has the pair decides.
  const inLookup = (tables: number[], first: number, second: number): number =>
    tables.reduce<number | undefined>(
      (found, table) => found ?? adjustment(table, first, second),
      undefined,
    ) ?? 0;
  return (first, second) => lookups.reduce((sum, tables) => sum + inLookup(tables, first, second), 0);
}

/** A value has one word for each bit of its format. */
function bytesOf(format: number): number {
  return 2 * format.toString(2).replaceAll("0", "").length;
}
