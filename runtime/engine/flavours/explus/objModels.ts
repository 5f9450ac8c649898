import { mat4, vec3 } from "gl-matrix";
import { OBJ_MODEL_FUNCTIONS } from "../../../catalog/flavours/older";
import { fromBytes, toText } from "../../../files/bytes";
import { BadFile } from "../../../files/reader";
import { opaque } from "../../../state/layouts";
import type { BindingContext } from "../../bindings/common/bindingContext";
import { Paint } from "../../drawing/paint";
import { explainFailure } from "../../files/loadErrors";
import { Loader } from "../../resources/loader";

interface ObjModel {
  /** The name of a texture resource. */
  texture: string;
  /** Each of three corners, of x, y, z, u and v. */
  triangles: number[][][];
}

/** Wavefront models, which belong to no pool and stay for good. */
export function bindObjModels({ script, binder, world }: BindingContext): void {
  const { files, painter, reporter, resources } = world;
  const loader = new Loader(world);
  const models = script.keep(new Map<string, ObjModel>());
  const paint = new Paint();

  function linesOf(path: string): string[][] {
    const source = loader.findAsset(path);
    const text = source ? fromBytes(files.read(source)) : "";
    return text.split("\n").map((line) => line.match(/[^ \t\r]+/g) ?? []);
  }

  binder.bind(OBJ_MODEL_FUNCTIONS, {
    "lstg.LoadModel": (name, path) =>
      explainFailure(`load model failed (name='${name}', model='${path}')`, () => {
        if (models.has(name)) return;
        const triangles = trianglesOf(linesOf(path));
        const texture =
          linesOf(`${path.slice(0, -3)}mtl`).find(([keyword]) => keyword === "map_Kd")?.[1] ?? "";
        models.set(name, opaque({ texture, triangles }));
      }),
    "lstg.RenderModel"(name, x, y, z, scaleX, scaleY, scaleZ, yaw, pitch, roll) {
      const model = models.get(name);
      if (!model) return reporter.warnOnce(`lstg.RenderModel can't find model '${toText(name)}'.`);
      const texture = resources.textures.find(model.texture);
      if (!texture)
        return reporter.warnOnce(`lstg.RenderModel can't find texture '${toText(model.texture)}'.`);
      const matrix = mat4.fromTranslation([], [x, y, z]);
      mat4.scale(matrix, matrix, [scaleX, scaleY, scaleZ]);
      mat4.rotateZ(matrix, matrix, roll);
      mat4.rotateY(matrix, matrix, yaw);
      mat4.rotateX(matrix, matrix, pitch);
      for (const triangle of model.triangles) {
        const [a, b, c] = triangle.map((corner) => [
          ...vec3.transformMat4([], corner, matrix),
          ...corner.slice(3),
        ]);
        painter.drawTexture(texture.id, paint, [...a, ...b, ...c, ...c]);
      }
    },
  });
}

/** As in the engine, a face is its first three corners, and a vertex has the texture coordinates of its own index. */
function trianglesOf(lines: readonly string[][]): number[][][] {
  const numbersAfter = (keyword: string): number[][] =>
    lines.filter(([first]) => first === keyword).map((words) => [1, 2, 3].map((i) => Number(words[i]) || 0));
  const [positions, coordinates] = [numbersAfter("v"), numbersAfter("vt")];
  return [...lines.entries()]
    .filter(([, [keyword]]) => keyword === "f")
    .map(([line, words]) =>
      [1, 2, 3].map((corner) => {
        const written = parseInt(words[corner]);
        const index = written < 0 ? positions.length + written : written - 1;
        if (!(index in positions)) throw new BadFile(`line ${line + 1} names a vertex that does not exist`);
        const [u, v] = coordinates[index] ?? [0, 0];
        return [...positions[index], u, -v];
      }),
    );
}
