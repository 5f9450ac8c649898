/** A square from 0 to 1 in x and y that faces +z, whose texture's top left is at its own. */
const DATA = Buffer.concat([
  Buffer.from(Float32Array.of(0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0).buffer),
  Buffer.from([0, 1, 2, 0, 2, 3, 0, 0]),
]);

export function square(changes = {}) {
  return {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, indices: 2, material: 0 }] }],
    materials: [{}],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 4, type: "VEC3" },
      { bufferView: 0, byteOffset: 12, componentType: 5126, count: 4, type: "VEC2" },
      { bufferView: 1, componentType: 5121, count: 6, type: "SCALAR" },
    ],
    bufferViews: [
      { buffer: 0, byteLength: 80, byteStride: 20 },
      { buffer: 0, byteOffset: 80, byteLength: 6 },
    ],
    buffers: [{ uri: `data:application/octet-stream;base64,${DATA.toString("base64")}` }],
    ...changes,
  };
}

export function glb(json: object) {
  const text = JSON.stringify({ ...json, buffers: [{}] });
  const chunk = (type: string, data: Buffer) => [
    Buffer.from(Uint32Array.of(data.length).buffer),
    Buffer.from(type),
    data,
  ];
  const chunks = Buffer.concat([
    ...chunk("JSON", Buffer.from(text.padEnd(Math.ceil(text.length / 4) * 4))),
    ...chunk("BIN\0", DATA),
  ]);
  return Buffer.concat([
    Buffer.from("glTF"),
    Buffer.from(Uint32Array.of(2, 12 + chunks.length).buffer),
    chunks,
  ]);
}
