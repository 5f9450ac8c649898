const number = (value: number, size: number) => {
  const bytes = Buffer.alloc(size);
  bytes.writeUIntLE(value, 0, size);
  return bytes;
};
const text = (value: string, size: number) =>
  Buffer.concat([number(Buffer.byteLength(value), size), Buffer.from(value)]);

/** A file whose stages have 3 inputs each, written field by field as THlib's `SaveReplayInfo` does. */
export function handMadeReplay({
  gameName = "东方",
  stageNames = ["One@Easy", "Two@Easy"],
  variables = {} as object,
  version = 1,
  bytesPerInput = 1,
  hasClearedFlag = true,
  hasDuration = true,
} = {}) {
  const stage = (name: string) => [
    ...[
      text(name, 2),
      text(JSON.stringify({ power: 400, ...variables }), 4),
      number(2, 4),
      number(5, 4),
      number(877, 4),
    ],
    ...(hasDuration ? [Buffer.from(Float32Array.of(90).buffer)] : []),
    ...[number(1_700_000_000, 4), text("Reimu", 2), number(3, 4)],
    ...(version === 2 ? [number(3 * bytesPerInput, 4)] : []),
    Buffer.alloc(3 * bytesPerInput, 4),
  ];
  return Buffer.concat([
    ...[Buffer.from("STGR"), number(version, 2), text(gameName, 2), number(1, 2)],
    ...(hasClearedFlag ? [number(1, 2)] : []),
    ...[
      text("", 4),
      text("Tester", 2),
      text("", 4),
      number(stageNames.length, 2),
      ...stageNames.flatMap(stage),
    ],
  ]);
}
