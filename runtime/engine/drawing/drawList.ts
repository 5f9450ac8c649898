import type { BLEND_FACTORS, BLEND_OPERATIONS } from "../../catalog/flavours/x/drawing";

/** One frame's picture as plain data. A renderer clears to opaque black, then obeys it in order. */
export interface DrawList {
  /** The canvas, in pixels. */
  width: number;
  height: number;
  commands: DrawCommand[];
  /** Four vertices a quad: top left, top right, bottom right, bottom left. */
  vertices: ArrayBuffer;
  quadCount: number;
}

/** A vertex is float32 x, y, z, u, v (0..1 from the top left), then the bytes r, g, b, a, not premultiplied. */
export const WORDS_PER_VERTEX = 6;
export const BYTES_PER_QUAD = 4 * WORDS_PER_VERTEX * 4;

/** The z of whatever is drawn without one. */
export const FLAT_DEPTH = 0.5;

/** Stands where the id of a texture would, and reads as transparent black. */
export const NO_TEXTURE = 0;

export type DrawCommand =
  | TargetCommand
  | ClearCommand
  | ClearDepthCommand
  | ViewCommand
  | QuadsCommand
  | MixedQuadsCommand
  | TextCommand
  | EffectCommand
  | ModelCommand
  | ReadbackCommand;

/** Where the commands after it draw. A list starts on the canvas, whose depth is cleared to 1. */
export interface TargetCommand {
  kind: "target";
  /** Absent for the canvas. */
  target?: TargetIds;
}

/** Both are target assets, and keep what they hold from one list to the next. */
export interface TargetIds {
  color: number;
  depth: number | undefined;
}

export interface ClearDepthCommand {
  kind: "clearDepth";
  depth: number;
}

/** Fills the whole target, whatever the viewport and scissor. */
export interface ClearCommand {
  kind: "clear";
  /** Otherwise it covers the whole target. */
  isInView?: boolean;
  argb: number;
}

/** Holds until the next one. A list has one before it first draws, and after each change of target. */
export interface ViewCommand {
  kind: "view";
  viewport: PixelRectangle;
  scissor: PixelRectangle;
  /** From world to clip space, column-major; x and y run -1..1 with y up, z runs 0..1. */
  projection: number[];
  /** What the viewport maps z to, if not 0..1. */
  depthRange?: [near: number, far: number];
  /** Whether depth is written, and tested for being less or equal. */
  usesDepth?: boolean;
  fog?: Fog;
  /** The ways of blending that quads and text take in the place of others. */
  blendTargets?: Partial<Record<BlendMode["target"], BlendMode["target"]>>;
}

export interface Fog {
  /** Linear fog runs from `near` to `far`; for the others, `near` is the density. */
  curve: "linear" | "exp" | "exp2";
  near: number;
  far: number;
  argb: number;
  /** Where distance is measured from. */
  eye: Vector;
}

export type Vector = readonly [x: number, y: number, z: number];

/** Pixels from the top left of the target. */
export interface PixelRectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface QuadsCommand extends QuadStyle {
  kind: "quads";
  firstQuad: number;
  quadCount: number;
}

/** Many short runs as one command. The engine makes none: a host does, to send a list to another thread. */
export interface MixedQuadsCommand {
  kind: "mixedQuads";
  firstQuad: number;
  /** None has a custom blend mode. */
  looks: QuadStyle[];
  /** For each quad, an index of `looks`. */
  lookOfQuad: Uint8Array;
}

export interface QuadStyle {
  /** The id of a texture asset. */
  texture: number;
  blend: BlendMode;
  /** Absent for `DEFAULT_SAMPLING`. */
  sampling?: Sampling;
}

export interface Sampling {
  sampler: Sampler;
  premultiplied: boolean;
}

/** The engine's numbers: 0 wrap, 1 clamp, 2 and 3 a transparent border, and 4 more for linear filtering. */
export type Sampler = number;
export const SAMPLERS = { "point+wrap": 0, "point+clamp": 1, "linear+wrap": 4, "linear+clamp": 5 } as const;

/** The two halves of a name in `SAMPLERS`, which older engines set one at a time. */
export interface SamplerModes {
  filter: "point" | "linear";
  address: "wrap" | "clamp";
}

export const DEFAULT_SAMPLING: Sampling = { sampler: SAMPLERS["linear+clamp"], premultiplied: false };

export interface ModelCommand {
  kind: "model";
  /** The id of a model asset. */
  model: number;
  /** From the model to the world, column-major. */
  transform: number[];
}

/** Reads back the pixels for a file that a script has saved; see `formats/pictures/pendingPicture.ts`. */
export interface ReadbackCommand {
  kind: "readback";
  /** The canvas as it is now, or as the list before left it, or the id of a texture asset. */
  subject: "canvas" | "last canvas" | number;
  label: string;
  width: number;
  height: number;
}

/** Runs a pixel shader over the whole target, whatever the view. */
export interface EffectCommand {
  kind: "effect";
  /** Otherwise it covers the whole target. */
  isInView?: boolean;
  /** The id of a shader asset. The three lists are its uniforms. */
  shader: number;
  constants: number[];
  textures: number[];
  samplers: Sampler[];
  blend: BlendMode["target"];
  /** The texture to copy instead, should the shader not compile. */
  source: number;
}

/**
 * Vector text, in the font asset `font`. The renderer lays out what comes in a box, which is always
 * alpha-blended: no script learns the outcome, so the engine is spared reading the font.
 */
export type TextCommand = { kind: "text"; font: number } & (
  | (TextBox & { argb: number })
  | { placed: PlacedText }
);

export interface Alignment {
  align: "left" | "center" | "right";
  verticalAlign: "top" | "middle" | "bottom";
}

export interface ScaledText extends Alignment {
  text: string;
  /** World units for each pixel of the font. */
  scale: number;
}

/** Text to align in a box, in world units with y up. */
export interface TextBox extends ScaledText {
  left: number;
  right: number;
  bottom: number;
  top: number;
  wrap: boolean;
}

/** Characters whose places in the world are settled. */
export interface PlacedText {
  characters: string[];
  /** Where the pen is on the baseline for each character. */
  pens: Vector[];
  /** The step in the world for one pixel of the font. */
  across: Vector;
  up: Vector;
  blend: BlendMode;
  argb: number;
}

export interface BlendMode {
  /** How the texel meets the vertex colour. `texel` and `color` ignore the other. `hue` is LuaSTG Evo's. */
  vertex: "mul" | "add" | "texel" | "color" | "hue";
  /** How the result meets the target. `invert` is what scripts call `alpha+bal`. The last two are LuaSTG Evo's. */
  target:
    | "alpha"
    | "add"
    | "rev"
    | "sub"
    | "mul"
    | "screen"
    | "min"
    | "max"
    | "invert"
    | "one"
    | "mulByAlpha"
    | "invertRev";
  /** Present for a render mode of LuaSTG-x, which takes the place of the other two. */
  custom?: CustomMode;
}

/** A program and a blend equation for colour. Alpha always blends as `alpha` does. */
export interface CustomMode {
  operation: (typeof BLEND_OPERATIONS)[number];
  source: (typeof BLEND_FACTORS)[number];
  destination: (typeof BLEND_FACTORS)[number];
  program: Program;
  /** By name. What is not given is 0. */
  uniforms: Readonly<Record<string, readonly number[]>>;
  /** The ids of texture assets, by the name of their sampler. `u_texture` is the quads' own. */
  textures: Readonly<Record<string, number>>;
}

/** GLSL ES, with the attributes and matrix of Cocos2d-x. */
export interface Program {
  name: string;
  vertex: string;
  fragment: string;
}

/** The ids of the textures that a command samples. */
export function texturesReadBy(command: DrawCommand): number[] {
  if (command.kind === "effect") return [command.source, ...command.textures];
  if (command.kind === "readback") return typeof command.subject === "number" ? [command.subject] : [];
  if (command.kind === "mixedQuads") return command.looks.map(({ texture }) => texture);
  if (command.kind === "text") return "placed" in command ? texturesOfMode(command.placed.blend) : [];
  return command.kind === "quads" ? [command.texture, ...texturesOfMode(command.blend)] : [];
}

function texturesOfMode({ custom }: BlendMode): number[] {
  return custom ? Object.values(custom.textures) : [];
}

/** The ids of the assets that a command draws with. */
export function assetsUsedBy(command: DrawCommand): number[] {
  if (command.kind === "text") return [command.font, ...texturesReadBy(command)];
  if (command.kind === "model") return [command.model];
  return command.kind === "effect" ? [command.shader, ...texturesReadBy(command)] : texturesReadBy(command);
}

/** Whether a picture is saved of what a list draws, by that list or by the one after it. */
export function isReadBack(list: Pick<DrawList, "commands">, next: Pick<DrawList, "commands">): boolean {
  return (
    list.commands.some(({ kind }) => kind === "readback") ||
    next.commands.some((command) => command.kind === "readback" && command.subject === "last canvas")
  );
}
