import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parsePsi } from "../../../runtime/engine/particles/settings";
import { parseFancy2dFont, parseHgeFont } from "../../../runtime/engine/text/bitmapFontFiles";
import { parseTypeface } from "../../../runtime/formats/fonts/typeface";
import { describeMedia } from "../../../runtime/formats/mediaInfo";
import { squareFont } from "../../support/browser/squareFont";
import { expectReadOrRefused } from "../engine/arbitraries";
import { picture } from "../engine/harness";
import { FANCY2D_FONT, fontCollection, HGE_FONT } from "./fontFiles";
import { tone, wav } from "./soundFiles";

const SOUNDS = {
  wav: wav(0.5, { rate: 22050, channels: 2 }),
  ogg: tone("ogg"),
  flac: tone("flac"),
  mp3: tone("mp3"),
};
const ID3_TAG = Buffer.concat([Buffer.from("ID3\x03\0\0\0\0\x01\0", "latin1"), Buffer.alloc(128)]);
const HALF_A_SECOND = { kind: "sound", sampleRate: 22050, samples: 11025 };

describe("a file's headers", () => {
  test.each(Object.entries(SOUNDS))("give the length of %s", (_, bytes) => {
    expect(describeMedia(bytes)).toEqual(HALF_A_SECOND);
  });

  test.each(["flac", "mp3"] as const)("are found in %s after a tag", (format) => {
    expect(describeMedia(Buffer.concat([ID3_TAG, SOUNDS[format]]))).toEqual(HALF_A_SECOND);
  });

  test("give the length of an MP3 without a summary by its bit rate", () => {
    // 128 kbit/s at 48 kHz: 384 bytes for each 1,152 samples.
    const frame = Buffer.concat([Buffer.from([0xff, 0xfb, 0x94, 0]), Buffer.alloc(380)]);
    expect(describeMedia(Buffer.concat(Array(10).fill(frame)))).toMatchObject({
      sampleRate: 48000,
      samples: 11520,
    });
  });

  test("may leave the size of a WAV open", () => {
    expect(describeMedia(Buffer.from(SOUNDS.wav).fill(0xff, 40, 44))).toEqual(HALF_A_SECOND);
  });

  test("give the lines of each face of a font", () => {
    const lines = { ascender: 0.75, descender: -0.25, lineHeight: 1 };
    expect(describeMedia(fontCollection([squareFont(), squareFont()]))).toEqual({
      kind: "font",
      faces: [lines, lines],
    });
  });

  test.each(Object.entries({ ...SOUNDS, otf: squareFont() }))("show that %s is cut short", (_, bytes) => {
    for (const length of [20, 50, bytes.length >> 1]) {
      expect(describeMedia(bytes.subarray(0, length))).toEqual({ kind: "damaged", cause: "it is cut short" });
    }
  });

  test("are not seen in other files", () => {
    const others = [picture(1, 1), Buffer.from(""), Buffer.from("\ufeffprint(1)", "utf16le")];
    expect(others.map(describeMedia)).toEqual([undefined, undefined, undefined]);
  });

  test("are all that is read of a long WAV", () => {
    const bytes = wav(60);
    let total = 0;
    describeMedia({
      size: bytes.length,
      read: (offset, length) => ((total += length), bytes.subarray(offset, offset + length)),
    });
    expect(total).toBeLessThan(1024);
  });
});

describe("whatever the damage", () => {
  /** Changes bytes, most often those of the headers, and may cut the end off. */
  const damaged = (original: Uint8Array) =>
    fc
      .tuple(
        fc.array(fc.tuple(fc.oneof(fc.nat(63), fc.nat(original.length - 1)), fc.nat(255)), { maxLength: 8 }),
        fc.oneof(fc.constant(original.length), fc.nat(original.length)),
      )
      .map(([changes, length]) => {
        const bytes = Uint8Array.from(original);
        for (const [offset, value] of changes) bytes[offset] = value;
        return bytes.subarray(0, length);
      });
  const runs = { seed: 6, numRuns: 500 };

  test.each(Object.entries({ ...SOUNDS, ttc: fontCollection([squareFont()]) }))(
    "%s is described in finite numbers",
    (_, original) => {
      const property = fc.property(damaged(original), (bytes) => {
        const info = describeMedia(bytes);
        if (info?.kind === "sound")
          expect(info.samples / info.sampleRate).toSatisfy((seconds) => seconds >= 0 && seconds < Infinity);
        if (info?.kind === "font")
          expect(info.faces.flatMap(Object.values).every(Number.isFinite)).toBe(true);
      });
      fc.assert(property, runs);
    },
  );

  test.each([
    ["an HGE font", Buffer.from(HGE_FONT), parseHgeFont],
    ["a fancy2d font", Buffer.from(FANCY2D_FONT), parseFancy2dFont],
    ["a particle file", Buffer.alloc(128, 1), parsePsi],
    ["a typeface", squareFont(), (bytes: Uint8Array) => parseTypeface(bytes, 0).outline("A")],
  ])("%s is read or refused", (_, original, parse) => {
    expect(parse(original)).toBeDefined();
    expectReadOrRefused(damaged(original), parse, runs);
  });
});

test("a fancy2d font may have a bare < or & as a character, and a mistake in it is named by its line", () => {
  const item = (character: string, size = "1,1") =>
    `<Item Char="${character}" Pos="0,0" Size="${size}" BrushPos="0,0" Advance="1,0"/>`;
  const parse = (...items: string[]) =>
    parseFancy2dFont(
      Buffer.from(["<f2dTexturedFont>", "<Measure/>", ...items, "</f2dTexturedFont>"].join("\r\n")),
    );
  expect([...parse(item("<"), item("&"), item("&#x5F39;")).glyphs.keys()]).toEqual(["<", "&", "弹"]);
  expect(() => parse(item("a"), item("b", "1"))).toThrow("its item on line 4 has no valid Size");
  expect(() => parseFancy2dFont(Buffer.from("<f2dTexturedFont><Measure/>"))).toThrow("it is cut short");
});
