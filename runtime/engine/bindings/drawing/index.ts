import type { BindingContext } from "../common/bindingContext";
import { HandleMaker } from "../common/handleMaker";
import { bindPlaceholders } from "../modules/placeholderBinding";
import { bindVectors } from "../values/vectorBinding";
import { bindCollections } from "./collectionBinding";
import { bindDrawing } from "./drawingBinding";
import { bindEarlierDrawing } from "./earlierBinding";
import { bindEffects } from "./effectBinding";
import { bindLowLevelDrawing } from "./lowLevelBinding";
import { bindMeshes } from "./meshBinding";
import { bindModels } from "./modelBinding";
import { bindSpriteObjects } from "./spriteBinding";
import { bindDirectWrite } from "./text/directWriteBinding";
import { bindTextLayouts } from "./text/textLayoutBinding";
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
