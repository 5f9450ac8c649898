import { MODEL_FUNCTIONS } from "../../../catalog/lstg/models";
import { fromText, toText } from "../../../files/bytes";
import { directoryOf, joinPath } from "../../../files/paths";
import type { AssetSource } from "../../../files/projectFiles";
import { BadFile } from "../../../files/reader";
import { GltfFile } from "../../../formats/gltf/gltfFile";
import { readScene } from "../../../formats/gltf/gltfScene";
import type { Model } from "../../../formats/gltf/model";
import { RADIANS_PER_DEGREE } from "../../angles";
import { poseMatrix } from "../../drawing/matrices";
import { explainFailure } from "../../files/loadErrors";
import { Loader } from "../../resources/loader";
import type { World } from "../../world";
import type { BindingContext } from "../common/bindingContext";

export function bindModels({ binder, world }: BindingContext): void {
  const { painter, reporter, resources } = world;

  binder.bind(MODEL_FUNCTIONS, {
    "lstg.LoadModel": (name, path) =>
      new Loader(world).add(resources.models, name, () => {
        const model = explainFailure(`load model failed (name='${name}', model='${path}')`, () =>
          loadModel(world, path),
        );
        return { id: resources.announce({ kind: "model", model }) };
      }),
    "lstg.RenderModel"(name, x, y, z, ...angleAndScale) {
      const model = resources.models.find(name);
      if (!model) return reporter.warnOnce(`lstg.RenderModel can't find model '${toText(name)}'.`);
      const [roll, pitch, yaw] = angleAndScale.map((degrees) => degrees * RADIANS_PER_DEGREE);
      const [, , , ...scale] = angleAndScale;
      const transform = poseMatrix({ position: [x, y, z], scale, roll, pitch, yaw });
      painter.drawInView({ kind: "model", model: model.id, transform });
    },
  });
}

/** A model that lacks one of its files gets a placeholder as a whole. */
class MissingPart extends Error {}

function loadModel(world: World, luaPath: string): Model {
  const { files } = world;
  const loader = new Loader(world);
  const source = loader.findAsset(luaPath);
  if (!source) return placeholderModel();
  const folder = directoryOf(toText(luaPath).replaceAll("\\", "/"));
  const find = (relativePath: string): AssetSource => {
    let file;
    try {
      file = loader.findAsset(fromText(joinPath(folder, relativePath)));
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      throw new BadFile(`it refers to '${fromText(relativePath)}', and ${error.message}`);
    }
    if (!file) throw new MissingPart();
    return file;
  };
  try {
    return readScene(
      new GltfFile(files.read(source), { find, read: (file) => files.read(file) }),
      source.path,
    );
  } catch (error) {
    if (error instanceof MissingPart) return placeholderModel();
    throw error;
  }
}

/** Corner `i` has the bits of `i` for its x, y and z. */
const STRIP = [0, 1, 2, 3, 7, 1, 5, 0, 4, 2, 6, 7, 4, 5];

/** Stands in for a model that is missing: a magenta cube from -1 to 1, darker towards the bottom. */
function placeholderModel(): Model {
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
