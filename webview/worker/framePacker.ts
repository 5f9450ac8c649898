import type {
  DrawCommand,
  DrawList,
  MixedQuadsCommand,
  QuadStyle,
  QuadsCommand,
} from "../../runtime/engine/drawing/drawList";

/** Fewer than this cost less as they are. */
const MIN_RUNS = 8;
const MAX_LOOKS = 256;

/** Makes the page's copy of a draw list. Its vertex buffer is transferred there, and comes back to be used again. */
export class FramePacker {
  private readonly spareBuffers: ArrayBuffer[] = [];

  recycle(vertices: ArrayBuffer): void {
    this.spareBuffers.push(vertices);
  }

  pack(drawList: Omit<DrawList, "vertices">, given: Uint8Array): DrawList {
    const spare = this.spareBuffers.pop();
    // Room to spare lets a buffer serve later frames too.
    const vertices = spare && spare.byteLength >= given.length ? spare : new ArrayBuffer(given.length * 2);
    new Uint8Array(vertices).set(given);
    return { ...drawList, commands: joinRuns(drawList.commands), vertices };
  }
}

/**
 * Joins runs of quads that follow each other. A game may change texture with every sprite, and the page
 * would spend longer on receiving an object for each than on drawing them.
 */
export function joinRuns(commands: readonly DrawCommand[]): DrawCommand[] {
  const joined: DrawCommand[] = [];
  for (let at = 0; at < commands.length;) {
    const { mixed, runCount } = joinFrom(commands, at);
    if (mixed) joined.push(mixed);
    else joined.push(...commands.slice(at, at + runCount));
    at += runCount;
  }
  return joined;
}

/** Takes at least one command. */
function joinFrom(
  commands: readonly DrawCommand[],
  start: number,
): { mixed?: MixedQuadsCommand; runCount: number } {
  const runs = runsFrom(commands, start);
  if (runs.length < MIN_RUNS) return { runCount: Math.max(1, runs.length) };

  const { firstQuad } = runs[0];
  const last = runs[runs.length - 1];
  const lookOfQuad = new Uint8Array(last.firstQuad + last.quadCount - firstQuad);
  const looks: QuadStyle[] = [];
  let quad = 0;
  let runCount = 0;
  for (const run of runs) {
    let look = 0;
    while (look < looks.length && !isSameLook(looks[look], run)) look++;
    if (look === MAX_LOOKS) break;
    looks[look] ??= { texture: run.texture, blend: run.blend, sampling: run.sampling };
    for (const end = quad + run.quadCount; quad < end; quad++) lookOfQuad[quad] = look;
    runCount++;
  }
  return { mixed: { kind: "mixedQuads", firstQuad, looks, lookOfQuad: lookOfQuad.slice(0, quad) }, runCount };
}

function runsFrom(commands: readonly DrawCommand[], start: number): QuadsCommand[] {
  const runs: QuadsCommand[] = [];
  let nextQuad: number | undefined;
  for (let at = start; at < commands.length; at++) {
    const run = commands[at];
    if (run.kind !== "quads" || run.blend.custom || run.firstQuad !== (nextQuad ?? run.firstQuad)) break;
    runs.push(run);
    nextQuad = run.firstQuad + run.quadCount;
  }
  return runs;
}

function isSameLook(a: QuadStyle, b: QuadStyle): boolean {
  return (
    a.texture === b.texture &&
    a.blend.vertex === b.blend.vertex &&
    a.blend.target === b.blend.target &&
    a.sampling?.sampler === b.sampling?.sampler &&
    a.sampling?.premultiplied === b.sampling?.premultiplied
  );
}
