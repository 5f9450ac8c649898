// The Lua values that Dear ImGui's functions take.

import { instanceOf } from "../../lua/bind/conversions";
import { MISMATCH } from "../../lua/scriptEngine";
import { LuaTable, type LuaValue, Userdata } from "../../lua/values/values";

export const AXES = ["x", "y", "z", "w"];

export class TextBuffer extends Userdata {
  /** Up to its first zero. */
  text = "";
  size = 0;

  append(bytes: string): void {
    if (this.text.length === this.size) this.text += bytes.split("\0", 1)[0];
    this.size += bytes.length;
  }

  resize(size: number): void {
    this.size = Math.max(size, 0);
    this.text = this.text.slice(0, this.size);
  }
}

export class Style extends Userdata {
  /** @param bytes a copy of the struct. Absent for the style that is in use. */
  constructor(
    metatable: LuaTable,
    readonly bytes: Uint8Array | undefined,
  ) {
    super(metatable);
  }
}

export interface ImGuiTypes {
  "imgui.ImVec2": number[];
  "imgui.ImVec4": number[];
  "imgui.ImGuiStyle": Style;
  "imgui.ImGuiTextBuffer": TextBuffer;
}

export const IMGUI_CHECKS = {
  "imgui.ImVec2": (value: LuaValue) => toVector(value, 2),
  "imgui.ImVec4": (value: LuaValue) => toVector(value, 4),
  "imgui.ImGuiStyle": instanceOf(Style),
  "imgui.ImGuiTextBuffer": instanceOf(TextBuffer),
};

/** A vector is a table here, so that scripts compute with it at full speed. */
function toVector(value: LuaValue, length: number): LuaValue[] | typeof MISMATCH {
  const numbers =
    value instanceof LuaTable ? AXES.slice(0, length).map((axis) => value.get(axis)) : [undefined];
  return numbers.every((number) => typeof number === "number") ? numbers : MISMATCH;
}
