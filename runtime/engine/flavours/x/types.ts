import type { HostTypes } from "../../bindingContext";
import type { Label } from "./label";
import type { XLaser } from "./laser";
import type { Light } from "./lights";
import type { Mesh } from "./mesh";
import type { RenderMode } from "./renderModes";
import type { Resource } from "./resourceObjects";

export interface XTypes extends HostTypes {
  "lstg.Resource": Resource;
  "lstg.RenderMode": RenderMode;
  "lstg.Triangles": Mesh;
  "cc.BaseLight": Light;
  "cc.Label": Label;
  "lstg.GameObjectBentLaser": XLaser;
}
