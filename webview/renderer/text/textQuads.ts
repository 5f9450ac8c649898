import {
  BYTES_PER_QUAD,
  WORDS_PER_VERTEX,
  type DrawCommand,
  type TextCommand,
} from "../../../runtime/engine/drawing/drawList";
import type { AssetStore } from "../assetStore";
import type { AtlasPage } from "./atlasPage";
import type { Glyph } from "./font";
import { layOutText } from "./layout";

/** Glyphs that one draw call covers. */
export interface TextRun {
  page: AtlasPage;
  firstQuad: number;
  quadCount: number;
}

const TEXT_DEPTH = 0.5;

/** Turns all the text of a frame into quads in one buffer, which the next frame reuses. */
export class TextQuads {
  vertices = new ArrayBuffer(256 * BYTES_PER_QUAD);
  quadCount = 0;
  private view = new DataView(this.vertices);

  /** Text commands that follow each other share runs, which are all listed under the first. */
  layOut(commands: readonly DrawCommand[], assets: AssetStore): Map<TextCommand, TextRun[]> {
    this.quadCount = 0;
    const runsByCommand = new Map<TextCommand, TextRun[]>();
    let runs: TextRun[] = [];
    commands.forEach((command, i) => {
      if (command.kind !== "text") return;
      if (commands[i - 1]?.kind !== "text") runsByCommand.set(command, (runs = []));
      const font = assets.font(command.font);
      layOutText(command, font, (character, x, baseline) => {
        const glyph = font.glyph(character);
        const last = runs.at(-1);
        if (last?.page === glyph.page) last.quadCount++;
        else runs.push({ page: glyph.page, firstQuad: this.quadCount, quadCount: 1 });
        this.addQuad(glyph, x, baseline, command);
      });
    });
    return runsByCommand;
  }

  private addQuad(glyph: Glyph, penX: number, baseline: number, { scale, argb }: TextCommand): void {
    if ((this.quadCount + 1) * BYTES_PER_QUAD > this.vertices.byteLength) this.grow();
    const { view } = this;
    const rgba = (argb << 8) | (argb >>> 24);
    let offset = this.quadCount++ * BYTES_PER_QUAD;
    for (let corner = 0; corner < 4; corner++, offset += WORDS_PER_VERTEX * 4) {
      const across = corner === 1 || corner === 2 ? glyph.width : 0;
      const down = corner >= 2 ? glyph.height : 0;
      view.setFloat32(offset, penX + (glyph.left + across) * scale, true);
      view.setFloat32(offset + 4, baseline + (glyph.top - down) * scale, true);
      view.setFloat32(offset + 8, TEXT_DEPTH, true);
      view.setFloat32(offset + 12, (glyph.x + across) / glyph.page.size, true);
      view.setFloat32(offset + 16, (glyph.y + down) / glyph.page.size, true);
      view.setUint32(offset + 20, rgba);
    }
  }

  private grow(): void {
    const larger = new Uint8Array(this.vertices.byteLength * 2);
    larger.set(new Uint8Array(this.vertices));
    this.vertices = larger.buffer;
    this.view = new DataView(this.vertices);
  }
}
