import type { Parameter } from "../../../catalog/types";
import { Binder } from "../../../lua/bind/bind";
import { instanceOf, toHostParameter } from "../../../lua/bind/conversions";
import { ArgumentError } from "../../../lua/errors";
import { type HostParameter, MISMATCH, type ScriptEngine } from "../../../lua/scriptEngine";
import { type LuaTable, type LuaValue, typeName } from "../../../lua/values/values";
import { Color } from "../../drawing/color";
import { PackHandle } from "../../files/packs";
import { BinaryReader, BinaryWriter, Stream } from "../../files/streams";
import type { FlavourProfile } from "../../flavourProfile";
import { IMGUI_CHECKS, type ImGuiTypes } from "../../imgui/values";
import { BentLaser } from "../../lasers/bentLaser";
import { type GameObject, toGameObject } from "../../objects/gameObject";
import { type Emitter, toEmitter } from "../../particles/emitter";
import { RandomGenerator } from "../../random/generator";
import { Well512 } from "../../random/well512";
import type { World } from "../../world";
import { HANDLE_CHECKS, type HandleTypes } from "./handles";
import { DirectoryListing, StopWatch } from "./userdata";

export interface HostTypes extends HandleTypes, ImGuiTypes {
  "lstg.GameObject": GameObject;
  "lstg.Color": Color;
  "lstg.Rand": Well512;
  "lstg.CurveLaser": BentLaser;
  "lstg.ParticleSystemInstance": Emitter;
  "lstg.Archive": PackHandle;
  "lstg.StopWatch": StopWatch;
  "lstg.IO.Stream": Stream;
  "lstg.IO.BinaryReader": BinaryReader;
  "lstg.IO.BinaryWriter": BinaryWriter;
  "lfs.dir": DirectoryListing;
  "random.Generator": RandomGenerator;
}

export const HOST_TYPES = {
  ...HANDLE_CHECKS,
  ...IMGUI_CHECKS,
  "lstg.GameObject": toGameObject,
  "lstg.Color": instanceOf(Color),
  "lstg.Rand": instanceOf(Well512),
  "lstg.CurveLaser": instanceOf(BentLaser),
  "lstg.ParticleSystemInstance": toEmitter,
  "lstg.Archive": instanceOf(PackHandle),
  "lstg.StopWatch": instanceOf(StopWatch),
  "lstg.IO.Stream": instanceOf(Stream),
  "lstg.IO.BinaryReader": instanceOf(BinaryReader),
  "lstg.IO.BinaryWriter": instanceOf(BinaryWriter),
  "lfs.dir": instanceOf(DirectoryListing),
  "random.Generator": instanceOf(RandomGenerator),
};

/** What a binding file works with. */
export interface BindingContext {
  script: ScriptEngine;
  binder: Binder<HostTypes>;
  profile: FlavourProfile;
  world: World;
}

/** The check for a required value of a type. */
export function checkFor(type: Parameter["type"]): HostParameter {
  return toHostParameter({ name: "value", type, presence: "required" }, HOST_TYPES);
}

/** Converts a value that no signature covers, failing as argument `position` would. */
export function convertArgument<T>(check: HostParameter, value: LuaValue, position: number): T {
  const converted = check.convert ? check.convert(value) : value;
  if (converted !== MISMATCH) return converted as T;
  throw new ArgumentError(position, `${check.expected} expected, got ${typeName(value)}`);
}

export function defineFunction({ script, binder }: BindingContext, name: string, call: () => void): void {
  binder.define(name, script.createFunction({ name, parameters: [], results: "none", call }));
}

/** Fills a table of its own, for a module that is no global or that has copies. */
export class ModuleBinder extends Binder<object> {
  readonly module: LuaTable;

  constructor(script: ScriptEngine, state?: object) {
    super(script, { hostTypes: {}, onInertCall: () => undefined, state });
    this.module = script.createTable();
  }

  override define(name: string, value: LuaValue): void {
    this.module.set(name.slice(name.lastIndexOf(".") + 1), value);
  }
}
