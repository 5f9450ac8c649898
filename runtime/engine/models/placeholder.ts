import type { Model } from "../../formats/gltf/model";

/** Corner `i` has the bits of `i` for its x, y and z. */
const STRIP = [0, 1, 2, 3, 7, 1, 5, 0, 4, 2, 6, 7, 4, 5];

/** Stands in for a model that is missing: a magenta cube from -1 to 1, darker towards the bottom. */
export function placeholderModel(): Model {
  const vertices = Array.from({ length: 8 }, (_, i) => {
    const [x, y, z] = [1, 2, 4].map((bit) => (i & bit ? 1 : -1));
    const light = y > 0 ? 1 : 0.2;
    return [x, y, z, 0, 0, light, 0, light, 1];
  });
  return {
    images: [],
    parts: [
      {
        vertices: new Uint8Array(Float32Array.from(vertices.flat()).buffer),
        indices: new Uint8Array(Uint32Array.from(STRIP).buffer),
        topology: "triangle-strip",
        alpha: "opaque",
        cutoff: 0,
        isDoubleSided: true,
      },
    ],
  };
}
