// Each holds red, green, blue and white, from the top left, in its four quarters.

const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

function dds(side: number, pixelFormat: Buffer, data: Buffer, levels = 1) {
  const header = Buffer.alloc(128);
  Buffer.concat([Buffer.from("DDS "), words(124, 0x1007, side, side, 0, 0, levels)]).copy(header);
  pixelFormat.copy(header, 80);
  return Buffer.concat([header, data]);
}

const code = (letters: string) => Buffer.concat([words(4), Buffer.from(letters)]);
const RGB565 = [0xf800, 0x07e0, 0x001f, 0xffff];
const OPAQUE_BLOCK = Buffer.from([255, 255, 0, 0, 0, 0, 0, 0]);
const colorBlock = (color: number) => words(color, 0);

/** Uses each kind of chunk: a difference that wraps, a run, a whole pixel, a luma, and an index. */
const QOI_ROWS = [
  [0x5a, 0xc0, 0xfe, 0, 255, 0, 0xc0],
  [0x32, 0xc0, 0x30, 0xc0],
  [0xa1, 0x76, 0xc0, 0xff, 255, 255, 255, 255, 0xc0],
  [0x2e, 0xc0, 0x26, 0xc0],
];

export const PICTURES = {
  qoi: Buffer.concat([
    Buffer.from("qoif"),
    Buffer.from([0, 0, 0, 4, 0, 0, 0, 4, 4, 0]),
    Buffer.from(QOI_ROWS.flat()),
    Buffer.from([0, 0, 0, 0, 0, 0, 0, 1]),
  ]),
  bmp: Buffer.concat([
    Buffer.from("BM"),
    words(70, 0, 54, 40, 2, 2, 0x180001, 0, 16, 0, 0, 0, 0),
    Buffer.from("ff0000ffffff00000000ff00ff000000", "hex"),
  ]),
  "dds of 32 bits": dds(
    2,
    words(0x41, 0, 32, 0xff0000, 0xff00, 0xff, 0xff000000),
    words(0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff),
  ),
  "dds of 16 bits": dds(
    2,
    words(0x40, 0, 16, 0xf800, 0x07e0, 0x001f),
    Buffer.from(Uint16Array.from(RGB565).buffer),
  ),
  "dds in DXT1, with mipmaps": dds(8, code("DXT1"), Buffer.concat([...RGB565, 0, 0, 0].map(colorBlock)), 4),
  "dds in BC3": dds(
    8,
    code("DX10"),
    Buffer.concat([words(77, 3, 0, 1, 0), ...RGB565.flatMap((color) => [OPAQUE_BLOCK, colorBlock(color)])]),
  ),
  webp: Buffer.from("UklGRiwAAABXRUJQVlA4TB8AAAAvAUAAAB8gEEjeHzqN+RcQFPwf3fxHZA/gBgwR/Q8BAA==", "base64"),
  "jpeg that Exif would turn": Buffer.from(
    "/9j/4QAiRXhpZgAATU0AKgAAAAgAAQESAAMAAAABAAYAAAAAAAD/4AAQSkZJRgABAQAAAQABAAD/2wBDAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQH/2wBDAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQH/wAARCAAQABADAREAAhEBAxEB/8QAFgABAQEAAAAAAAAAAAAAAAAACgkL/8QAFBABAAAAAAAAAAAAAAAAAAAAAP/EABcBAAMBAAAAAAAAAAAAAAAAAAkKCwj/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCL4U5/glALdCvA3WmDWDcQIDtUP//Z",
    "base64",
  ),
};
