import type { HostTypes } from "../../bind/bindingContext";
import type { Label } from "./drawing/label";
import type { Light } from "./drawing/lights";
import type { Mesh } from "./drawing/mesh";
import type { RenderMode } from "./drawing/renderModes";
import type { XLaser } from "./laser";
import type { Resource } from "./resources/resourceObjects";

export interface XTypes extends HostTypes {
  "lstg.Resource": Resource;
  "lstg.RenderMode": RenderMode;
  "lstg.Triangles": Mesh;
  "cc.BaseLight": Light;
  "cc.Label": Label;
  "lstg.GameObjectBentLaser": XLaser;
}
