import { cos, sin } from "../../../lua/math";

const circles = new Map<number, { cosines: Float64Array; sines: Float64Array }>();

/** The cosine and sine of each of `steps` equal parts of a turn. */
export function circle(steps: number): { cosines: Float64Array; sines: Float64Array } {
  const table = (of: (angle: number) => number): Float64Array =>
    Float64Array.from({ length: steps }, (_, i) => of((2 * Math.PI * i) / steps));
  const known = circles.get(steps) ?? { cosines: table(cos), sines: table(sin) };
  circles.set(steps, known);
  return known;
}

/** The discrete Fourier transform, in place, with the same bits on every host. The size is a power of 2. */
export function transform(real: Float64Array, imaginary: Float64Array): void {
  const size = real.length;
  const { cosines, sines } = circle(size);
  for (let i = 1, reversed = 0; i < size; i++) {
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed ^= bit;
    if (i >= reversed) continue;
    [real[i], real[reversed]] = [real[reversed], real[i]];
    [imaginary[i], imaginary[reversed]] = [imaginary[reversed], imaginary[i]];
  }
  for (let half = 1; half < size; half *= 2) {
    for (let k = 0; k < half; k++) {
      const c = cosines[(k * size) / (2 * half)];
      const s = sines[(k * size) / (2 * half)];
      for (let even = k; even < size; even += 2 * half) {
        const odd = even + half;
        const x = real[odd] * c + imaginary[odd] * s;
        const y = imaginary[odd] * c - real[odd] * s;
        real[odd] = real[even] - x;
        imaginary[odd] = imaginary[even] - y;
        real[even] += x;
        imaginary[even] += y;
      }
    }
  }
}
