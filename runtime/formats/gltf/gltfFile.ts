import { toBytes } from "../../files/bytes";
import type { AssetSource } from "../../files/projectFiles";
import { BadFile, Reader, viewOf } from "../../files/reader";

/** The parts of glTF 2.0 that the engine uses. */
interface Gltf {
  asset?: { version?: string };
  extensionsRequired?: string[];
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes?: GltfNode[];
  meshes?: { primitives: GltfPrimitive[] }[];
  materials?: {
    pbrMetallicRoughness?: { baseColorFactor?: number[]; baseColorTexture?: { index: number } };
    alphaMode?: string;
    alphaCutoff?: number;
    doubleSided?: boolean;
  }[];
  textures?: { source?: number; sampler?: number }[];
  samplers?: { wrapS?: number; wrapT?: number }[];
  images?: { uri?: string; bufferView?: number }[];
  accessors?: Accessor[];
  bufferViews?: { buffer: number; byteOffset?: number; byteLength: number; byteStride?: number }[];
  buffers?: { uri?: string }[];
}

export interface GltfNode {
  mesh?: number;
  children?: number[];
  matrix?: number[];
  translation?: number[];
  rotation?: number[];
  scale?: number[];
}

export interface GltfPrimitive {
  attributes: Record<string, number | undefined>;
  indices?: number;
  material?: number;
  mode?: number;
}

interface Accessor {
  bufferView?: number;
  byteOffset?: number;
  componentType: number;
  normalized?: boolean;
  count: number;
  type: string;
}

/** The files beside a model. `find` throws `BadFile`. */
interface AdjacentFiles {
  find(relativePath: string): AssetSource;
  read(file: AssetSource): Uint8Array;
}

const WIDTHS = new Map(Object.entries({ SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 }));
const COMPONENTS = new Map<number, { bytes: number; one: number; read(view: DataView, at: number): number }>([
  [5120, { bytes: 1, one: 127, read: (view, at) => view.getInt8(at) }],
  [5121, { bytes: 1, one: 255, read: (view, at) => view.getUint8(at) }],
  [5122, { bytes: 2, one: 32767, read: (view, at) => view.getInt16(at, true) }],
  [5123, { bytes: 2, one: 65535, read: (view, at) => view.getUint16(at, true) }],
  [5125, { bytes: 4, one: 1, read: (view, at) => view.getUint32(at, true) }],
  [5126, { bytes: 4, one: 1, read: (view, at) => view.getFloat32(at, true) }],
]);

/** A `.gltf` or `.glb` file, told by content, and its binary data. Everything here throws `BadFile`. */
export class GltfFile {
  readonly json: Gltf;
  private readonly embedded: Uint8Array | undefined;
  private readonly buffers: Uint8Array[] = [];

  constructor(
    bytes: Uint8Array,
    private readonly neighbours: AdjacentFiles,
  ) {
    const [text, embedded] = chunksOf(new Reader(bytes)) ?? [bytes];
    this.json = parse(text);
    this.embedded = embedded;
  }

  /** Each element, as its components. */
  accessor(index: number): { count: number; width: number; get(element: number, component: number): number } {
    const {
      bufferView,
      byteOffset = 0,
      componentType,
      normalized,
      count,
      type,
    } = item(this.json.accessors, index, "accessor");
    const [width, component] = [WIDTHS.get(type), COMPONENTS.get(componentType)];
    if (!width || !component || bufferView === undefined)
      throw new BadFile(`accessor ${index} is of a kind that is not supported`);
    const data = viewOf(this.view(bufferView));
    const stride =
      item(this.json.bufferViews, bufferView, "buffer view").byteStride || width * component.bytes;
    const end = byteOffset + (count - 1) * stride + width * component.bytes;
    if (!(isCount(count) && isCount(byteOffset) && isCount(stride) && end <= data.byteLength)) {
      throw new BadFile(`accessor ${index} reaches outside its data`);
    }
    const divisor = normalized ? component.one : 1;
    return {
      count,
      width,
      get: (element, i) =>
        component.read(data, byteOffset + element * stride + i * component.bytes) / divisor,
    };
  }

  /** `name` is for one inside the file. */
  image(index: number, name: string): AssetSource {
    const { uri, bufferView } = item(this.json.images, index, "image");
    // A copy, or the whole file would travel with it.
    return uri === undefined
      ? { path: name, bytes: new Uint8Array(this.view(bufferView)) }
      : this.resolve(uri, name);
  }

  private view(index: number | undefined): Uint8Array {
    const { buffer, byteOffset = 0, byteLength } = item(this.json.bufferViews, index, "buffer view");
    const { uri } = item(this.json.buffers, buffer, "buffer");
    this.buffers[buffer] ??=
      uri === undefined ? (this.embedded ?? new Uint8Array()) : this.neighbours.read(this.resolve(uri, ""));
    return new Reader(this.buffers[buffer]).bytes(byteOffset, byteLength);
  }

  private resolve(uri: string, name: string): AssetSource {
    if (uri.startsWith("data:")) return { path: name, bytes: decodeBase64(uri.slice(uri.indexOf(",") + 1)) };
    return this.neighbours.find(uri.replace(/(%[\da-f]{2})+/gi, decodeEscapes));
  }
}

export function item<Item>(list: readonly Item[] | undefined, index: number | undefined, what: string): Item {
  const found = isCount(index) ? list?.[index] : undefined;
  if (!found) throw new BadFile(`it has no ${what} ${index}`);
  return found;
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

function decodeBase64(text: string): Uint8Array {
  try {
    return toBytes(atob(text));
  } catch {
    throw new BadFile("its embedded data is damaged");
  }
}

function decodeEscapes(escapes: string): string {
  return new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split("%"), (hex) => parseInt(hex, 16)));
}

function chunksOf(file: Reader): Uint8Array[] | undefined {
  if (!file.has("glTF", 0)) return undefined;
  const chunks: Uint8Array[] = [];
  for (let at = 12; chunks.length === 0 || (chunks.length < 2 && at < file.size);) {
    const length = file.view(at, 4).getUint32(0, true);
    chunks.push(file.bytes(at + 8, length));
    at += 8 + length;
  }
  return chunks;
}

function parse(text: Uint8Array): Gltf {
  let json: Gltf | undefined;
  try {
    json = JSON.parse(new TextDecoder().decode(text));
  } catch {
    throw new BadFile("it is not a glTF model, or it is cut short");
  }
  if (!String(json?.asset?.version).startsWith("2.")) throw new BadFile("it is not a glTF 2 model");
  return json as Gltf;
}
