// Ogg Vorbis, as the Vorbis I specification gives it.

import { BadFile, Reader } from "../../../../files/reader";
import { sin } from "../../../../lua/math";
import { PAGE_HEADER_BYTES } from "../../vorbis";
import { circle, transform } from "../fourier";
import { type Blocks, DAMAGED } from "../samples";
import { Bits, EndOfPacket, widthOf } from "./bits";
import { type Mode, readModes } from "./setup";

const FULL_SEGMENT = 255;
const slopes = new Map<number, Float64Array>();

/** A block runs from the middle of one packet to the middle of the next, which overlap there. */
export function vorbisBlocks(bytes: Uint8Array): Blocks {
  const [identification, , setup, ...rest] = packetsOf(new Reader(bytes));
  if (!setup) throw new BadFile(DAMAGED);
  const modes = readModes(identification, setup);
  const open = (packet: Uint8Array): [Mode, Bits] => {
    const bits = new Bits(packet, 1);
    const mode = bits.pick(modes, widthOf(modes.length - 1));
    // The sizes of its neighbours, which are known anyway.
    if (mode.isLong) bits.read(2);
    return [mode, bits];
  };
  const packets = rest.filter((packet) => packet.length > 0 && packet[0] % 2 === 0);
  const sizes = packets.map((packet) => open(packet)[0].blockSize);
  let end = 0;
  const ends = sizes.slice(1).map((size, i) => (end += (sizes[i] + size) / 4));

  // Neighbouring blocks share a packet.
  let last: { index: number; wave: Float64Array } | undefined;
  const waveOf = (index: number): Float64Array => {
    if (last?.index !== index) last = { index, wave: toWave(firstSpectrum(...open(packets[index]))) };
    return last.wave;
  };
  return { starts: [0, ...ends].slice(0, -1), decode: (block) => overlap(waveOf(block), waveOf(block + 1)) };
}

function* packetsOf(file: Reader): Generator<Uint8Array> {
  let parts: Uint8Array[] = [];
  const stream = file.text(14, 4);
  for (let page = 0; file.has("OggS", page);) {
    const segments = file.bytes(page + PAGE_HEADER_BYTES, file.bytes(page + PAGE_HEADER_BYTES - 1, 1)[0]);
    const isOurs = file.has(stream, page + 14);
    page += PAGE_HEADER_BYTES + segments.length;
    let start = page;
    for (const [i, size] of segments.entries()) {
      page += size;
      if (!isOurs || (size === FULL_SEGMENT && i < segments.length - 1)) continue;
      parts.push(file.bytes(start, page - start));
      start = page;
      if (size === FULL_SEGMENT) continue;
      yield parts.length === 1 ? parts[0] : Uint8Array.from(parts.flatMap((part) => [...part]));
      parts = [];
    }
  }
}

function firstSpectrum({ blockSize, couplings, floors, residues }: Mode, bits: Bits): Float64Array {
  const spectra = floors.map(() => new Float64Array(blockSize / 2));
  const silence = new Float64Array(blockSize / 2);
  let outlines: (number[] | undefined)[];
  try {
    outlines = floors.map((floor) => floor.read(bits));
  } catch (error) {
    if (error instanceof EndOfPacket) return silence;
    throw error;
  }
  if (!outlines[0]) return silence;

  const isCoded = outlines.map((outline) => outline !== undefined);
  for (const [a, b] of couplings) isCoded[a] = isCoded[b] = isCoded[a] || isCoded[b];
  const spectraOf = (channels: number[]): Float64Array[] => channels.map((channel) => spectra[channel]);
  for (const { residue, channels } of residues)
    residue.read(bits, spectraOf(channels), spectraOf(channels.filter((channel) => isCoded[channel])));
  for (const [magnitude, angle] of couplings.toReversed()) uncouple(spectra[magnitude], spectra[angle]);
  floors[0].apply(outlines[0], spectra[0]);
  return spectra[0];
}

function uncouple(magnitudes: Float64Array, angles: Float64Array): void {
  for (let i = 0; i < magnitudes.length; i++) {
    const magnitude = magnitudes[i];
    const difference = magnitude > 0 ? angles[i] : -angles[i];
    const isFirstLarger = angles[i] > 0;
    magnitudes[i] = isFirstLarger ? magnitude : magnitude + difference;
    angles[i] = isFirstLarger ? magnitude - difference : magnitude;
  }
}

/** The inverse modified discrete cosine transform, as a Fourier transform between two turns of phase. */
function toWave(spectrum: Float64Array): Float64Array {
  const size = 2 * spectrum.length;
  const { cosines, sines } = circle(4 * size);
  const [real, imaginary] = [new Float64Array(size), new Float64Array(size)];
  for (let k = 0; k < spectrum.length; k++) {
    const phase = (k * (size + 2)) % cosines.length;
    real[k] = spectrum[k] * cosines[phase];
    imaginary[k] = -spectrum[k] * sines[phase];
  }
  transform(real, imaginary);
  return real.map((x, i) => x * cosines[2 * i + 1 + size / 2] + imaginary[i] * sines[2 * i + 1 + size / 2]);
}

/** The two fade across the shorter one's half. */
function overlap(before: Float64Array, after: Float64Array): Float64Array {
  const slope = slopeOf(Math.min(before.length, after.length) / 2);
  const block = new Float64Array((before.length + after.length) / 4);
  const fadeStart = before.length / 4 - slope.length / 2;
  return block.map((_, i) => {
    const [old, fresh] = [before[before.length / 2 + i], after[after.length / 2 - block.length + i]];
    const step = i - fadeStart;
    if (step < 0 || step >= slope.length) return step < 0 ? old : fresh;
    return old * slope[slope.length - 1 - step] + fresh * slope[step];
  });
}

function slopeOf(length: number): Float64Array {
  const slope =
    slopes.get(length) ??
    Float64Array.from({ length }, (_, i) => {
      const sine = sin((((i + 0.5) / length) * Math.PI) / 2);
      return sin((Math.PI / 2) * sine * sine);
    });
  slopes.set(length, slope);
  return slope;
}
