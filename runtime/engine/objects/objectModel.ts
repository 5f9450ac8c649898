import type { LuaTable, LuaValue } from "../../lua/values/values";
import type { GameObject, ObjectProperty } from "./gameObject";
import type { ObjectPass } from "./passes/pass";

/** How one flavour's game objects behave. It is chosen once, so that no pass asks which flavour it is in. */
export interface ObjectModel {
  properties: readonly ObjectProperty[];
  /** Whether an object's table holds its native side as item 3, which the older engines leave to scripts. */
  hasNativeItem: boolean;
  /** Raises unless `New` takes the value. */
  toClass(value: LuaValue): LuaTable;
  /** Readies a new object, before its `init`. */
  start(object: GameObject, objectClass: LuaTable): void;
  /** The object whose properties a table shows, which for a freed one may be another's, or a free slot. */
  ownerOf(table: LuaValue): GameObject;
  framePass(version: LuaValue): ObjectPass;
  renderPass(): ObjectPass;
  boundsPass(version: LuaValue): ObjectPass;
  collisionPass(first: LuaValue, second: LuaValue): ObjectPass;
  updateXY(): void;
  afterFrame(version: LuaValue): void;
  /** Whatever their worlds. */
  collides(object: GameObject, other: GameObject): boolean;
  draw(object: GameObject): void;
  /** The same, where it needs no more than the slot. */
  drawSlot?(slot: number): void;
}
