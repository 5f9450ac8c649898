import { Buffer, BufferUsage, Geometry } from "pixi.js";
import { BYTES_PER_QUAD, WORDS_PER_VERTEX } from "../../runtime/engine/drawing/drawList";

const CORNERS = [0, 1, 2, 0, 2, 3];
const STRIDE = WORDS_PER_VERTEX * 4;

/** Quads in the draw list's vertex format, on the GPU. Its buffers grow and never shrink. */
export class QuadMesh {
  static readonly INDICES_PER_QUAD = CORNERS.length;

  private readonly vertices = new Buffer({
    data: new Uint8Array(BYTES_PER_QUAD),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    shrinkToFit: false,
  });
  /** One for each vertex. */
  private styleWords = new Uint32Array(4);
  private readonly styles = new Buffer({
    data: this.styleWords,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    shrinkToFit: false,
  });
  private readonly indices = new Buffer({
    data: quadIndices(1),
    usage: BufferUsage.INDEX | BufferUsage.COPY_DST | BufferUsage.STATIC,
  });

  readonly geometry = new Geometry({
    attributes: {
      aPosition: { buffer: this.vertices, format: "float32x3", stride: STRIDE, offset: 0 },
      aUV: { buffer: this.vertices, format: "float32x2", stride: STRIDE, offset: 12 },
      aColor: { buffer: this.vertices, format: "unorm8x4", stride: STRIDE, offset: 20 },
      aStyle: { buffer: this.styles, format: "unorm8x4", stride: 4, offset: 0 },
    },
    indexBuffer: this.indices,
  });

  setStyle(firstQuad: number, quadCount: number, style: number): void {
    this.makeRoom(firstQuad + quadCount);
    const { styleWords: words } = this;
    const at = firstQuad * 4;
    // A call of `fill` costs as much as styling a dozen quads.
    if (quadCount === 1) words[at] = words[at + 1] = words[at + 2] = words[at + 3] = style;
    else words.fill(style, at, at + quadCount * 4);
  }

  /** Call once the styles are set. `vertices` must stay as they are until the quads are drawn. */
  upload(vertices: ArrayBuffer, quadCount: number): void {
    if (quadCount === 0) return;
    if (this.indices.data.length < quadCount * CORNERS.length) this.indices.data = quadIndices(quadCount * 2);
    this.vertices.setDataWithSize(new Uint8Array(vertices), quadCount * BYTES_PER_QUAD, false);
    this.makeRoom(quadCount);
    this.styles.setDataWithSize(this.styleWords, quadCount * 4, false);
  }

  private makeRoom(quadCount: number): void {
    if (this.styleWords.length >= quadCount * 4) return;
    const larger = new Uint32Array(quadCount * 8);
    larger.set(this.styleWords);
    this.styleWords = larger;
  }
}

function quadIndices(quadCount: number): Uint32Array {
  const indices = new Uint32Array(quadCount * CORNERS.length);
  return indices.map((_, i) => Math.floor(i / CORNERS.length) * 4 + CORNERS[i % CORNERS.length]);
}
