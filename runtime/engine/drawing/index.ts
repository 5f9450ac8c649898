import type { BindingContext } from "../bindingContext";
import { bindDrawing } from "./drawingBinding";
import { bindEffects } from "./effects/effectBinding";
import { bindLowLevelDrawing } from "./lowLevelBinding";
import { Classes } from "./objects/classes";
import { bindVectors } from "./objects/vectorBinding";
import { bindTextures } from "./textureBinding";

const BINDINGS = [bindDrawing, bindLowLevelDrawing, bindTextures, bindEffects, bindVectors];

export function bindGraphics(context: BindingContext): void {
  const classes = new Classes(context);
  for (const bind of BINDINGS) bind(context, classes);
}
