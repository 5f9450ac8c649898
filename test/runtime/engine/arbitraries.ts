import fc from "fast-check";
import { expect } from "vitest";
import { BadFile } from "../../../runtime/files/reader";

/** In hundredths. */
export const between = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);

export const withOneByteChanged = (original: Uint8Array) =>
  fc.tuple(fc.nat(original.length - 1), fc.nat(255)).map(([at, byte]) => original.with(at, byte));

/** A damaged file is read, or refused with a reason. */
export function expectReadOrRefused(
  files: fc.Arbitrary<Uint8Array>,
  read: (bytes: Uint8Array) => unknown,
  parameters: { seed: number; numRuns: number },
) {
  const property = fc.property(files, (bytes) => {
    try {
      read(bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(BadFile);
    }
  });
  fc.assert(property, parameters);
}
