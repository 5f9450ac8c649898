import type { HostTypeName } from "../../../catalog/types";
import type { Binder } from "../../../lua/bind/bind";
import type { ScriptEngine } from "../../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import type { BindingContext, HostTypes } from "../../bindings/common/bindingContext";
import type { BlendMode, Vector } from "../../drawing/drawList";
import type { GameObject } from "../../objects/gameObject";
import type { World } from "../../world";
import { ClassRegistry, type Registration } from "./classRegistry";
import { FileUtils } from "./cocos/fileUtils";
import type { Label } from "./drawing/label";
import type { Light } from "./drawing/lights";
import type { Mesh } from "./drawing/mesh";
import { type RenderMode, RenderModes } from "./drawing/renderModes";
import { createVertexMetatable } from "./drawing/vertices";
import type { XLaser } from "./laser";
import { type Resource, ResourceObjects } from "./resourceObjects";

export interface XTypes extends HostTypes {
  "lstg.Resource": Resource;
  "lstg.RenderMode": RenderMode;
  "lstg.Triangles": Mesh;
  "cc.BaseLight": Light;
  "cc.Label": Label;
  "lstg.GameObjectBentLaser": XLaser;
}

/** What LuaSTG-x adds to one object. */
export class Extension {
  resource: Resource | undefined = undefined;
  label: Label | undefined = undefined;
  mesh: Mesh | undefined = undefined;
  mode: RenderMode | undefined = undefined;
  argb: number | undefined = undefined;
  lightMask = 0;
  z = 0;
  /** Absent until the first step. */
  lastZ: number | undefined = undefined;
  dz = 0;
  vz = 0;
  az = 0;
  zscale = 1;
  /** What `rot` turns about. */
  axis: Vector = [0, 0, 1];

  constructor(public registration: Registration) {}
}

/** What LuaSTG-x adds to a run. */
export class XState {
  readonly script: ScriptEngine;
  readonly world: World;
  readonly classes: ClassRegistry;
  readonly resources: ResourceObjects;
  readonly modes: RenderModes;
  /** It may still hold a freed object, until its id is used again. */
  readonly lights = new Map<GameObject, Light>();
  readonly vertexMetatable: LuaTable;
  readonly colorMetatable: LuaTable;
  /** Whether the game's own `src/main.lua` runs, and not a mod or a sketch on our scripts. */
  readonly isInstallation: boolean;
  fileUtils: FileUtils;
  colliderScale = 1;
  /** The global `FindResForObject`, until a script replaces it. */
  standardFinder: LuaValue = undefined;
  /** What the last object under lights was drawn with, and what that was made from. */
  lastLit: { inputs: unknown[]; blend: BlendMode } | undefined = undefined;
  private readonly extensions: Extension[] = [];
  private readonly metatables = new Map<string, LuaTable>();

  constructor(
    { script, world, binder: sharedBinder }: BindingContext,
    readonly binder: Binder<XTypes>,
  ) {
    this.script = script;
    this.world = world;
    this.colorMetatable = sharedBinder.methodsOf("lstg.Color");
    this.isInstallation = world.settings.sketch === undefined && world.settings.mod === undefined;
    this.fileUtils = new FileUtils(world.files);
    for (const folder of ["src", "res"]) this.fileUtils.addSearchPath(folder, false);
    this.vertexMetatable = createVertexMetatable(script);
    this.classes = new ClassRegistry(script);
    this.resources = new ResourceObjects(world.resources, (type) => this.metatableOf(type));
    this.modes = new RenderModes(this.metatableOf("lstg.RenderMode"));
  }

  extend(object: GameObject, registration: Registration): void {
    this.extensions[object.id] = new Extension(registration);
    this.lights.delete(object);
  }

  of(object: GameObject): Extension {
    return this.extensions[object.id];
  }

  metatableOf(type: HostTypeName): LuaTable {
    const metatable = this.metatables.get(type) ?? this.binder.metatableOf(type);
    this.metatables.set(type, metatable);
    return metatable;
  }
}
