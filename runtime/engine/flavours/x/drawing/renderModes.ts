import { HostError } from "../../../../lua/errors";
import { type LuaTable, type LuaValue, Userdata } from "../../../../lua/values/values";
import type { BlendMode, CustomMode } from "../../../drawing/drawList";
import type { Texture } from "../../../drawing/images";
import { blendNamed, DEFAULT_BLEND, type Paint } from "../../../drawing/paint";
import { Resource } from "../resourceObjects";
import { ADDING_PROGRAM, LIGHT_PROGRAM, STANDARD_PROGRAM } from "./programs";

export type Blending = Pick<CustomMode, "operation" | "source" | "destination">;

const ALPHA: Blending = { operation: "ADD", source: "SRC_ALPHA", destination: "ONE_MINUS_SRC_ALPHA" };
const BLENDINGS: Record<string, Blending> = {
  alpha: ALPHA,
  add: { ...ALPHA, destination: "ONE" },
  sub: { ...ALPHA, destination: "ONE", operation: "SUBTRACT" },
  rev: { ...ALPHA, destination: "ONE", operation: "RESERVE_SUBTRACT" },
};

export class RenderMode extends Userdata {
  /** What to draw with now. Draw lists hold on to it, so a change makes a new one. */
  blend: BlendMode;
  /** Holding these keeps them loaded. */
  readonly textures = new Map<string, Texture>();
  private readonly paints = new Set<Paint>();

  constructor(
    metatable: LuaTable,
    readonly name: string,
    readonly id: number,
    public custom: CustomMode,
  ) {
    super(metatable);
    this.blend = this.blendWith({});
  }

  change(changes: Partial<CustomMode>): void {
    const old = this.blend;
    this.custom = { ...this.custom, ...changes };
    this.blend = this.blendWith({});
    for (const paint of this.paints) {
      if (paint.blend === old) paint.blend = this.blend;
      else this.paints.delete(paint);
    }
  }

  /** The mode with further inputs, for one object. */
  blendWith({ uniforms, textures, ...others }: Partial<CustomMode>): BlendMode {
    const { custom } = this;
    return {
      ...DEFAULT_BLEND,
      custom: {
        ...custom,
        ...others,
        uniforms: { ...custom.uniforms, ...uniforms },
        textures: { ...custom.textures, ...textures },
      },
    };
  }

  /** Makes a resource draw with this mode, as it changes. */
  dress(paint: Paint): void {
    paint.blend = this.blend;
    this.paints.add(paint);
  }
}

/** The render modes, by name and by id. Ids start at 1. */
export class RenderModes {
  readonly byName = new Map<string, RenderMode>();
  readonly standard: RenderMode;

  constructor(private readonly metatable: LuaTable) {
    this.standard = this.create("", ALPHA, STANDARD_PROGRAM);
    for (const program of [STANDARD_PROGRAM, ADDING_PROGRAM])
      for (const [name, blending] of Object.entries(BLENDINGS))
        this.create(`${program.name}+${name}`, blending, program);
    // Until they are changed, these are drawn as in the other flavours, with fog.
    for (const mode of this.byName.values()) mode.blend = blendNamed(mode.name);
    this.create(LIGHT_PROGRAM.name, ALPHA, LIGHT_PROGRAM);
  }

  create(name: string, blending: Blending, program: CustomMode["program"]): RenderMode {
    const id = this.byName.get(name)?.id ?? this.byName.size + 1;
    const mode = new RenderMode(this.metatable, name, id, {
      uniforms: {},
      textures: {},
      ...blending,
      program,
    });
    this.byName.set(name, mode);
    return mode;
  }

  byId(id: number): RenderMode | undefined {
    return [...this.byName.values()][id - 1];
  }

  /** The mode that a resource draws with. */
  wornBy(paint: Paint | undefined): RenderMode {
    return [...this.byName.values()].find(({ blend }) => blend === paint?.blend) ?? this.standard;
  }

  /** From a mode, its name or id, or a shader, which blends as the default does. */
  toMode(value: LuaValue): RenderMode {
    if (value instanceof RenderMode) return value;
    if (value instanceof Resource && value.subject.kind === "program") {
      const known = this.byName.get(value.name);
      return known?.custom.program === value.subject.value
        ? known
        : this.create(value.name, ALPHA, value.subject.value);
    }
    const mode =
      typeof value === "string" ? this.byName.get(value) : typeof value === "number" && this.byId(value);
    if (mode) return mode;
    throw new HostError(`invalid render mode${typeof value === "string" ? ` '${value}'` : ""}`);
  }
}
