import {
  type BlendMode,
  BYTES_PER_QUAD,
  type DrawCommand,
  type PlacedText,
  type TextCommand,
  type Vector,
  WORDS_PER_VERTEX,
} from "../../../runtime/engine/drawing/drawList";
import { blendNamed } from "../../../runtime/engine/drawing/paint";
import { CORNERS, fromPen } from "../../../runtime/engine/text/font";
import { placeInBox } from "../../../runtime/engine/text/layout";
import type { AtlasPage } from "./atlasPage";
import type { AtlasGlyph, Font } from "./font";

/** Glyphs that one draw call covers. */
export interface TextRun {
  page: AtlasPage;
  blend: BlendMode;
  firstQuad: number;
  quadCount: number;
}

/** Turns all the text of a frame into quads in one buffer, which the next frame reuses. */
export class TextQuads {
  vertices = new ArrayBuffer(256 * BYTES_PER_QUAD);
  quadCount = 0;
  private view = new DataView(this.vertices);

  /** Text commands that follow each other share runs, which are all listed under the first. */
  layOut(commands: readonly DrawCommand[], assets: { font(id: number): Font }): Map<TextCommand, TextRun[]> {
    this.quadCount = 0;
    const runsByCommand = new Map<TextCommand, TextRun[]>();
    let runs: TextRun[] = [];
    commands.forEach((command, i) => {
      if (command.kind !== "text") return;
      if (commands[i - 1]?.kind !== "text") runsByCommand.set(command, (runs = []));
      const font = assets.font(command.font);
      const text =
        "placed" in command ? command.placed : placeInBox(command, font, blendNamed(""), command.argb);
      text.characters.forEach((character, index) => {
        const glyph = font.glyph(character);
        const last = runs.at(-1);
        if (last?.page === glyph.page && isSameBlend(last.blend, text.blend)) last.quadCount++;
        else runs.push({ page: glyph.page, blend: text.blend, firstQuad: this.quadCount, quadCount: 1 });
        this.addQuad(glyph, text.pens[index], text);
      });
    });
    return runsByCommand;
  }

  private addQuad(glyph: AtlasGlyph, pen: Vector, text: PlacedText): void {
    if ((this.quadCount + 1) * BYTES_PER_QUAD > this.vertices.byteLength) this.grow();
    const { view } = this;
    const rgba = (text.argb << 8) | (text.argb >>> 24);
    let offset = this.quadCount++ * BYTES_PER_QUAD;
    for (const [column, row] of CORNERS) {
      const across = column * glyph.width;
      const down = row * glyph.height;
      const position = fromPen(text, pen, glyph.left + across, glyph.top - down);
      for (let axis = 0; axis < 3; axis++) view.setFloat32(offset + 4 * axis, position[axis], true);
      view.setFloat32(offset + 12, (glyph.x + across) / glyph.page.size, true);
      view.setFloat32(offset + 16, (glyph.y + down) / glyph.page.size, true);
      view.setUint32(offset + 20, rgba);
      offset += WORDS_PER_VERTEX * 4;
    }
  }

  private grow(): void {
    const larger = new Uint8Array(this.vertices.byteLength * 2);
    larger.set(new Uint8Array(this.vertices));
    this.vertices = larger.buffer;
    this.view = new DataView(this.vertices);
  }
}

function isSameBlend(a: BlendMode, b: BlendMode): boolean {
  return a.vertex === b.vertex && a.target === b.target && a.custom === b.custom;
}
