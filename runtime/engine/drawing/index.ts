import type { BindingContext } from "../bind/bindingContext";
import { bindModels } from "../models/modelBinding";
import { bindPlaceholders } from "../modules/placeholderBinding";
import { bindDirectWrite } from "../text/directWriteBinding";
import { bindTextLayouts } from "../text/textLayoutBinding";
import { bindDrawing } from "./drawingBinding";
import { bindEarlierDrawing } from "./earlierBinding";
import { bindEffects } from "./effects/effectBinding";
import { bindCollections } from "./handles/collectionBinding";
import { HandleMaker } from "./handles/handleMaker";
import { bindMeshes } from "./handles/meshBinding";
import { bindSpriteObjects } from "./handles/spriteBinding";
import { bindVectors } from "./handles/vectorBinding";
import { bindLowLevelDrawing } from "./lowLevelBinding";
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
  bindDirectWrite,
  bindPlaceholders,
  bindMeshes,
  bindCollections,
  bindEarlierDrawing,
];

export function bindGraphics(context: BindingContext): void {
  const handles = context.script.keep(new HandleMaker(context));
  for (const bind of BINDINGS) bind(context, handles);
}
