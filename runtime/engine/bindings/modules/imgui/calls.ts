import { ArgumentError } from "../../../../lua/errors";
import { toNumber } from "../../../../lua/values/numbers";
import { LuaTable, typeName } from "../../../../lua/values/values";
import { type ImGuiContext, STYLE_BYTES } from "../../../imgui/context";
import { Style, TextBuffer } from "../../../imgui/values";
import type { Argument } from "../../../imgui/wasmLibrary";

/**
 * Calls a function of the library with arguments that the catalog has checked. Where it takes a pointer, Lua passes
 * the value, and gets the new one back after the function's own result. A table, a vector or a buffer is changed in place.
 */
export function callWithLuaValues(imgui: ImGuiContext, symbol: string, args: readonly unknown[]): unknown[] {
  const types = imgui.library.parametersOf(`ImGui_${symbol}`) ?? [];
  const passed = [...args];
  const takeBack: (() => unknown[])[] = [];
  args.forEach((value, i) => {
    if (types[i] !== "val" || value === undefined) return;
    if (value instanceof TextBuffer) {
      const cell = (passed[i] = [value.text]);
      passed[i + 1] = Math.max((args[i + 1] as number | undefined) ?? value.size, value.text.length + 1);
      takeBack.push(() => {
        Object.assign(value, { text: cell[0], size: Math.max(value.size, cell[0].length) });
        return [];
      });
    } else if (value instanceof LuaTable) {
      // The name ends in the number of components.
      const length = Number(symbol.at(-1));
      const cells = (passed[i] = Array.from({ length }, (_, n) => numberIn(value, n + 1, i + 1)));
      takeBack.push(() => {
        cells.forEach((cell, n) => value.set(n + 1, cell));
        return [value];
      });
    } else if (Array.isArray(value)) {
      takeBack.push(() => [value]);
    } else {
      const cell = (passed[i] = [value]);
      takeBack.push(() => cell);
    }
  });
  const [style] = args;
  const result =
    style instanceof Style
      ? withStyle(imgui, style, (address) => imgui.call(symbol, address))
      : imgui.call(symbol, ...(passed as Argument[]));
  return [...(result === undefined ? [] : [result]), ...takeBack.flatMap((take) => take())];
}

/** @param position that of the argument to blame */
export function numberIn(table: LuaTable, key: number, position: number): number {
  const number = toNumber(table.get(key));
  if (number !== undefined) return number;
  throw new ArgumentError(position, `number expected for '${key}', got ${typeName(table.get(key))}`);
}

/** A style of a script's own is in the library's memory only meanwhile, so that it is collected like any value. */
export function withStyle<Result>(
  imgui: ImGuiContext,
  { bytes }: Style,
  use: (address: number) => Result,
): Result {
  if (!bytes) return use(imgui.call("GetStyle") as number);
  const { library } = imgui;
  const address = library.allocate(bytes);
  try {
    return use(address);
  } finally {
    bytes.set(library.bytes(address, STYLE_BYTES));
    library.free(address);
  }
}
