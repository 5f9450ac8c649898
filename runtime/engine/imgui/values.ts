// The Lua values that Dear ImGui's functions take.

import { instanceOf } from "../../lua/bind/conversions";
import { MISMATCH } from "../../lua/scriptEngine";
import { type LuaTable, type LuaValue, Userdata } from "../../lua/values/values";

/** `ImVec2` or `ImVec4`. Its numbers have the precision of a C float. */
export class Vector extends Userdata {
  constructor(
    metatable: LuaTable,
    readonly numbers: number[],
  ) {
    super(metatable);
  }
}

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

function toVector(value: LuaValue, length: number): number[] | typeof MISMATCH {
  return value instanceof Vector && value.numbers.length === length ? value.numbers : MISMATCH;
}
