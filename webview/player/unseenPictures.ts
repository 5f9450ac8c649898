import {
  BYTES_PER_QUAD,
  type DrawCommand,
  type DrawList,
  NO_TEXTURE,
  type QuadStyle,
  type ViewCommand,
  WORDS_PER_VERTEX,
} from "../../runtime/engine/drawing/drawList";

const ALPHA_BYTE = WORDS_PER_VERTEX * 4 - 1;
const ALL_SIDES = 0b1111;

/**
 * A list that looks the same, with no texture on those quads of the `absent` textures that cannot be seen. Games
 * draw whole menus off screen or faded out, and the frame need not wait for their pictures.
 */
export function withoutUnseen(list: DrawList, absent: ReadonlySet<number>): DrawList {
  const floats = new Float32Array(list.vertices, 0, list.quadCount * 4 * WORDS_PER_VERTEX);
  const bytes = new Uint8Array(list.vertices);
  let view: ViewCommand | undefined;

  const isUnseen = ({ blend }: QuadStyle, quad: number): boolean =>
    (blend.vertex !== "texel" && isTransparent(bytes, quad)) || (!!view && isOutside(floats, quad, view));
  // A program of the game's own may do anything with a vertex.
  const mayGo = ({ texture, blend }: QuadStyle): boolean => absent.has(texture) && !blend.custom;

  const commands = list.commands.map((command): DrawCommand => {
    if (command.kind === "view") view = command;
    if (command.kind === "quads" && mayGo(command)) {
      for (let i = 0; i < command.quadCount; i++)
        if (!isUnseen(command, command.firstQuad + i)) return command;
      return { ...command, texture: NO_TEXTURE };
    }
    if (command.kind !== "mixedQuads") return command;
    const goes = command.looks.map(mayGo);
    command.lookOfQuad.forEach(
      (look, i) => (goes[look] &&= isUnseen(command.looks[look], command.firstQuad + i)),
    );
    return {
      ...command,
      looks: command.looks.map((look, i) => (goes[i] ? { ...look, texture: NO_TEXTURE } : look)),
    };
  });
  return { ...list, commands };
}

function isTransparent(bytes: Uint8Array, quad: number): boolean {
  for (let corner = 0; corner < 4; corner++) {
    if (bytes[quad * BYTES_PER_QUAD + corner * WORDS_PER_VERTEX * 4 + ALPHA_BYTE] !== 0) return false;
  }
  return true;
}

/** Whether all four corners lie beyond one side of the view. */
function isOutside(floats: Float32Array, quad: number, { projection }: ViewCommand): boolean {
  let sides = ALL_SIDES;
  for (let corner = 0; corner < 4 && sides !== 0; corner++) {
    const at = (quad * 4 + corner) * WORDS_PER_VERTEX;
    const [x, y, w] = [0, 1, 3].map(
      (row) =>
        projection[row] * floats[at] +
        projection[row + 4] * floats[at + 1] +
        projection[row + 8] * floats[at + 2] +
        projection[row + 12],
    );
    sides &= Number(x < -w) | (Number(x > w) << 1) | (Number(y < -w) << 2) | (Number(y > w) << 3);
  }
  return sides !== 0;
}
