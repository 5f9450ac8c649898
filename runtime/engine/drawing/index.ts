import type { BindingContext } from "../bindingContext";
import { bindModels } from "../models/modelBinding";
import { bindTextLayouts } from "../text/textLayoutBinding";
import { bindDrawing } from "./drawingBinding";
import { bindEffects } from "./effects/effectBinding";
import { bindLowLevelDrawing } from "./lowLevelBinding";
import { Classes } from "./objects/classes";
import { bindCollections } from "./objects/collectionBinding";
import { bindMeshes } from "./objects/meshBinding";
import { bindSpriteObjects } from "./objects/spriteBinding";
import { bindVectors } from "./objects/vectorBinding";
import { bindTextures } from "./textureBinding";

const BINDINGS = [
  bindDrawing,
  bindLowLevelDrawing,
  bindTextures,
  bindEffects,
  bindModels,
  bindVectors,
  bindSpriteObjects,
  bindTextLayouts,
  bindMeshes,
  bindCollections,
];

export function bindGraphics(context: BindingContext): void {
  const classes = new Classes(context);
  for (const bind of BINDINGS) bind(context, classes);
}
