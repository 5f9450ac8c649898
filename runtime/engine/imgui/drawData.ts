// Turns Dear ImGui's draw lists into ours. The library's bindings do not expose these structs, so they are read
// from its memory, at the offsets of the release that package.json pins.

import { SYSTEM_LINE_METRICS, SYSTEM_TYPEFACE } from "../../formats/fonts/typeface";
import { FLAT_DEPTH, NO_TEXTURE } from "../drawing/drawList";
import { Paint } from "../drawing/paint";
import type { Painter } from "../drawing/painter";
import { drawInPixels } from "../drawing/shapes";
import { announceText, type TextFont, type TextRun } from "../text/textTexture";
import type { World } from "../world";
import type { WasmLibrary } from "./wasmLibrary";

export const ATLAS = { format: 4, texture: 48, textures: 52, whitePixel: 76, builder: 656 };
const BUILDER = { bakedCount: 172, bakedBlocks: 180 };
const BAKED = { bytes: 80, perBlock: 32, size: 16, glyphs: 36, ascent: 52 };
const GLYPH = { bytes: 44, corner: 8, uv: 24, isVisible: 2, codeShift: 6 };
const TEXTURE = { status: 4, id: 16, width: 28, height: 32 };
const DRAW_DATA = { lists: 16 };
const LIST = { commands: 0, indices: 12, vertices: 24 };
const COMMAND = { bytes: 64, texture: 16, firstVertex: 32, firstIndex: 36, indexCount: 40 };
const VERTEX = { bytes: 20, color: 16 };
const STATUS = { ok: 0, destroyed: 1, wantsCreating: 2, wantsUpdating: 3, wantsDestroying: 4 };
const WHITE = [1, 1, 1, 1];

/** The assets of the font atlas's textures, by the address of each. It has two while it grows. */
export type AtlasAssets = Map<number, { id: number }>;

/** Does what the atlas asks of a renderer. */
export function updateAtlas(world: World, library: WasmLibrary, atlas: number, assets: AtlasAssets): void {
  for (const texture of itemsOf(library, atlas + ATLAS.textures, 4).map((item) => library.word(item))) {
    const status = library.word(texture + TEXTURE.status);
    const answer = (id: number, next: number): void => {
      library.view.setUint32(texture + TEXTURE.id, id, true);
      library.view.setUint32(texture + TEXTURE.status, next, true);
    };
    if (status === STATUS.wantsDestroying) {
      assets.delete(texture);
      answer(NO_TEXTURE, STATUS.destroyed);
    } else if (status === STATUS.wantsCreating || status === STATUS.wantsUpdating) {
      // Only the newest texture's glyphs are known. An older one is in use for the rest of one frame.
      if (texture === library.word(atlas + ATLAS.texture))
        assets.set(texture, announceAtlas(world, library, atlas, assets.get(texture)));
      answer(assets.get(texture)?.id ?? NO_TEXTURE, STATUS.ok);
    }
  }
}

function announceAtlas(
  world: World,
  library: WasmLibrary,
  atlas: number,
  asset?: { id: number },
): { id: number } {
  const texture = library.word(atlas + ATLAS.texture);
  const [width, height] = [TEXTURE.width, TEXTURE.height].map((field) => library.word(texture + field));
  const builder = library.word(atlas + ATLAS.builder);
  const blocks = itemsOf(library, builder + BUILDER.bakedBlocks, 4).map((item) => library.word(item));
  const runs: TextRun[] = [];
  for (let i = 0; i < library.word(builder + BUILDER.bakedCount); i++) {
    const baked = blocks[Math.floor(i / BAKED.perBlock)] + (i % BAKED.perBlock) * BAKED.bytes;
    const [[lineHeight], [ascent]] = [BAKED.size, BAKED.ascent].map((field) =>
      library.floats(baked + field, 1),
    );
    const size = lineHeight / SYSTEM_LINE_METRICS.lineHeight;
    const font: TextFont = { fontFiles: undefined, family: "", size, weight: 400, style: 0, stretch: 5 };
    for (const glyph of itemsOf(library, baked + BAKED.glyphs, GLYPH.bytes)) {
      if (!(library.word(glyph) & GLYPH.isVisible)) continue;
      const text = String.fromCharCode(library.word(glyph) >>> GLYPH.codeShift);
      const [[left, top], [u, v]] = [GLYPH.corner, GLYPH.uv].map((field) => library.floats(glyph + field, 2));
      const { advance } = SYSTEM_TYPEFACE.outline(text);
      runs.push({ text, font, x: u * width - left, y: v * height - top + ascent, width: advance * size });
    }
  }
  const [u, v] = library.floats(atlas + ATLAS.whitePixel, 2);
  const bars = [{ x: Math.floor(u * width), y: Math.floor(v * height), width: 2, height: 2 }];
  const text = { content: { runs, bars }, x: 0, y: 0, color: WHITE, strokeColor: WHITE, strokeWidth: 0 };
  const id = announceText(world, text, { width, height }, asset?.id);
  return asset ?? world.resources.keepWhileReferenced({ id });
}

export function drawLists(painter: Painter, library: WasmLibrary, drawData: number): void {
  for (const list of itemsOf(library, drawData + DRAW_DATA.lists, 4).map((item) => library.word(item))) {
    for (const command of itemsOf(library, list + LIST.commands, COMMAND.bytes)) {
      const [left, top, right, bottom] = library.floats(command, 4).map(Math.trunc);
      if (right > left && bottom > top && library.word(command + COMMAND.indexCount) > 0)
        drawInPixels(painter, { left, top, right, bottom }, () =>
          drawTriangles(painter, library, list, command),
        );
    }
  }
}

/** Most triangles come in pairs that make a quad. Any other is a quad with a corner repeated. */
function drawTriangles(painter: Painter, library: WasmLibrary, list: number, command: number): void {
  const { view } = library;
  const field = (offset: number): number => library.word(command + offset);
  const texture = library.word(field(COMMAND.texture) + TEXTURE.id);
  const indices = dataOf(library, list + LIST.indices) + 2 * field(COMMAND.firstIndex);
  const vertices = dataOf(library, list + LIST.vertices) + VERTEX.bytes * field(COMMAND.firstVertex);
  const vertexAt = (i: number): number => vertices + VERTEX.bytes * view.getUint16(indices + 2 * i, true);
  const [paint, corners] = [new Paint(), Array<number>(20).fill(FLAT_DEPTH)];
  const setCorner = (corner: number, vertex: number): number => {
    corners[5 * corner] = view.getFloat32(vertex, true);
    corners[5 * corner + 1] = view.getFloat32(vertex + 4, true);
    corners[5 * corner + 3] = view.getFloat32(vertex + 8, true);
    corners[5 * corner + 4] = view.getFloat32(vertex + 12, true);
    return view.getInt32(vertex + VERTEX.color, true);
  };
  for (let i = 0, count = field(COMMAND.indexCount); i < count;) {
    const isQuad = i + 6 <= count && vertexAt(i + 3) === vertexAt(i) && vertexAt(i + 4) === vertexAt(i + 2);
    paint.topLeft = setCorner(0, vertexAt(i));
    paint.topRight = setCorner(1, vertexAt(i + 1));
    paint.bottomRight = setCorner(2, vertexAt(i + 2));
    paint.bottomLeft = setCorner(3, vertexAt(isQuad ? i + 5 : i + 2));
    painter.drawTexture(texture, paint, corners);
    i += isQuad ? 6 : 3;
  }
}

/** An `ImVector` is its size, its capacity and the address of its items. */
function dataOf(library: WasmLibrary, vector: number): number {
  return library.word(vector + 8);
}

function itemsOf(library: WasmLibrary, vector: number, bytes: number): number[] {
  return Array.from({ length: library.word(vector) }, (_, i) => dataOf(library, vector) + i * bytes);
}
