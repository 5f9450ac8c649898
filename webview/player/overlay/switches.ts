import { type Layer, LAYERS } from "../../../protocol/overlayLayers";
import { element } from "../../common/elements";

/** The footer's buttons for the layers. */
export class Switches {
  readonly on = new Set<Layer>(["path", "spawns"]);

  constructor(private readonly onChange: () => void) {
    for (const layer of Object.keys(LAYERS) as Layer[]) {
      element(`layer-${layer}`).onclick = () => this.toggle(layer);
      this.mark(layer);
    }
  }

  toggle(layer: Layer): void {
    if (!this.on.delete(layer)) this.on.add(layer);
    this.mark(layer);
    this.onChange();
  }

  private mark(layer: Layer): void {
    element(`layer-${layer}`).ariaPressed = String(this.on.has(layer));
  }
}
