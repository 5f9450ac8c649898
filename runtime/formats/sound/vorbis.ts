import { BadFile, CUT_SHORT, type Reader, type SoundLength, viewOf } from "../../files/reader";

const PAGE_MARK = 0x4f676753;
const PAGE_HEADER_BYTES = 27;
/** The largest page, and room for a tag after it. */
const TAIL_BYTES = 96 * 1024;

/** The first page gives the rate, and the last page the number of samples up to its end. */
export function describeVorbis(file: Reader): SoundLength | undefined {
  if (!file.has("OggS", 0)) return undefined;
  const packet = PAGE_HEADER_BYTES + file.bytes(PAGE_HEADER_BYTES - 1, 1)[0];
  if (file.text(packet, 7) !== "\x01vorbis") throw new BadFile("it is Ogg, but not Vorbis");
  const sampleRate = file.view(packet + 12, 4).getUint32(0, true);
  const stream = file.view(14, 4).getUint32(0);

  const tail = file.tail(TAIL_BYTES);
  const view = viewOf(tail);
  for (let page = tail.length - PAGE_HEADER_BYTES; page >= 0; page--) {
    if (view.getUint32(page) !== PAGE_MARK || view.getUint32(page + 14) !== stream) continue;
    const body = page + PAGE_HEADER_BYTES + tail[page + PAGE_HEADER_BYTES - 1];
    const end = tail.subarray(page + PAGE_HEADER_BYTES, body).reduce((sum, size) => sum + size, body);
    const samples = Number(view.getBigInt64(page + 6, true));
    if (end > tail.length || samples <= 0) break;
    return { sampleRate, samples };
  }
  throw new BadFile(CUT_SHORT);
}
