import { defineFields } from "../../../state/layouts";
import { HostError } from "../../errors";
import type { NativeCode, OperatingSystem } from "../../operatingSystem";
import type { LuaValue } from "../../values/values";
import { libraryOf, type NativeLibrary } from "./calls";
import { read } from "./conversions";
import type { Declarations } from "./declarations";
import { LIBC } from "./libc";
import { type AddressSpace, allocate, CObject } from "./memory";

/** Finds what `ffi.C` and loaded libraries hold. */
export class Symbols {
  /** What `ffi.C` searches. */
  private readonly global: Set<NativeLibrary | undefined>;

  constructor(
    private readonly system: OperatingSystem,
    private readonly declarations: Declarations,
    private readonly space: AddressSpace,
  ) {
    this.global = new Set([system.nativeLibrary?.() ?? libraryOf(LIBC)]);
  }

  load(library: string, isGlobal: boolean): void {
    const found = this.system.nativeLibrary?.(library);
    if (!found) this.reportMissing({ library });
    if (isGlobal) this.global.add(found);
  }

  /** @param library absent for `ffi.C` */
  resolve(name: string, library: string | undefined): LuaValue {
    const constant = this.declarations.constants.get(name);
    if (constant !== undefined) return constant;
    const declared = this.declarations.symbols.get(name);
    if (!declared) throw new HostError(`missing declaration for symbol '${name}'`);
    const { type, symbol } = declared;
    const searched = library === undefined ? [...this.global] : [this.system.nativeLibrary?.(library)];
    const call = searched.find((each) => each?.has(symbol))?.get(symbol);
    if (!call) this.reportMissing({ library, symbol });
    if (type.kind !== "function") return read(this.space, type, allocate(type.size ?? 0));
    const { block } = allocate(0);
    block.native = { name, call: call ?? (() => 0) };
    return new CObject(this.space.metatable, type, block, 0);
  }

  /** Returns only if the script is to go on without it. */
  private reportMissing(code: NativeCode): void {
    if (this.system.missingNative) return this.system.missingNative(code);
    const action = code.symbol === undefined ? `load '${code.library}'` : `use '${code.symbol}'`;
    throw new HostError(`cannot ${action}: native code cannot run here`);
  }
}

defineFields(Symbols, { skipped: ["system"] });
