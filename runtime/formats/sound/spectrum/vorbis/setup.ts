import { times } from "../samples";
import { Bits, itemOf, widthOf } from "./bits";
import { Codebook } from "./codebook";
import { Floor } from "./floor";
import { Residue } from "./residue";

/** What a packet chooses by its first bits. */
export interface Mode {
  isLong: boolean;
  blockSize: number;
  /** Pairs of channels that are stored as one magnitude and one angle. */
  couplings: [magnitude: number, angle: number][];
  /** By channel. */
  floors: Floor[];
  residues: { residue: Residue; channels: number[] }[];
}

/** Reads the first and third packets of a stream. */
export function readModes(identification: Uint8Array, setup: Uint8Array): Mode[] {
  const channelCount = new Bits(identification, 11 * 8).read(8);
  const sizeBits = new Bits(identification, 28 * 8);
  const blockSizes = times(2, () => 1 << sizeBits.read(4));

  const bits = new Bits(setup, 7 * 8);
  const books = times(bits.read(8) + 1, () => new Codebook(bits));
  const list = <T>(read: () => T): T[] => times(bits.read(6) + 1, read);
  // Unused fields.
  list(() => bits.read(16));
  const floors = list(() => new Floor(bits, books));
  const residues = list(() => new Residue(bits, books));
  const mappings = list(() => readMapping(bits, channelCount, floors, residues));
  return list(() => {
    const isLong = bits.flag();
    bits.read(32);
    return { isLong, blockSize: blockSizes[Number(isLong)], ...bits.pick(mappings) };
  });
}

function readMapping(
  bits: Bits,
  channelCount: number,
  floors: Floor[],
  residues: Residue[],
): Omit<Mode, "isLong" | "blockSize"> {
  const channels = times(channelCount, (channel) => channel);
  const channel = (): number => bits.pick(channels, widthOf(channelCount - 1));
  bits.read(16);
  const groupCount = bits.flag() ? bits.read(4) + 1 : 1;
  const couplings = times(bits.flag() ? bits.read(8) + 1 : 0, (): [number, number] => [channel(), channel()]);
  bits.read(2);
  const groupOf = channels.map(() => (groupCount > 1 ? bits.read(4) : 0));
  const groups = times(groupCount, (group) => {
    bits.read(8);
    const members = channels.filter((member) => groupOf[member] === group);
    return { floor: bits.pick(floors), residue: bits.pick(residues), channels: members };
  });
  return { couplings, floors: groupOf.map((group) => itemOf(groups, group).floor), residues: groups };
}
