// LuaSTG Evo's `particle` module: pools of particles that scripts steer.

import { callable, defaulted, integer, number, ofType, optional, words } from "../../parameters";
import {
  BLEND,
  CHANNEL,
  DEGREES,
  does,
  FRAMES,
  gives,
  onlyIn,
  PIXELS,
  RADIANS,
  resource,
} from "../../shorthands";
import type {
  Description,
  FunctionEntries,
  HostTypeName,
  Meaning,
  Parameter,
  PropertyEntry,
} from "../../types";
import { field } from "./types";

export interface PoolKind {
  constructorName: string;
  poolType: HostTypeName;
  particleType: HostTypeName;
  dimensions: 2 | 3;
  /** Whether each particle shows its own part of a texture, and not the pool's sprite. */
  hasRegions: boolean;
}

export const POOL_KINDS: readonly PoolKind[] = ["", "Tex"].flatMap((prefix) =>
  ([2, 3] as const).map((dimensions) => ({
    constructorName: `particle.New${prefix}Pool${dimensions}D`,
    poolType: `particle.${prefix}ParticlePool${dimensions}D` as const,
    particleType: `particle.${prefix}Particle${dimensions}D` as const,
    dimensions,
    hasRegions: prefix !== "",
  })),
);

const numbers = (names: string, meaning?: Meaning): Parameter[] =>
  words(names).map((name) => number(name, meaning));
const zeros = (names: string, meaning?: Meaning): Parameter[] =>
  numbers(names, meaning).map((parameter) => defaulted(parameter, 0));

/** Those of `AddParticle`, after `self`. */
function particleParameters({ dimensions, hasRegions }: PoolKind): Parameter[] {
  const motion =
    dimensions === 2
      ? [...numbers("x y"), optional(number("rot", DEGREES)), ...zeros("vx vy")]
      : [...numbers("x y z"), ...zeros("vx vy vz"), ...zeros("rx ry rz", RADIANS)];
  return hasRegions
    ? [...numbers("left top right bottom", PIXELS), ...motion]
    : [...motion, defaulted(number("sx"), 1), optional(number("sy"))];
}

function scaleNote({ dimensions, hasRegions }: PoolKind): Description {
  if (!hasRegions) return { en: "`sy` defaults to `sx`.", zh: "`sy` 默认等于 `sx`。" };
  return dimensions === 2
    ? {
        en: "Set its `scale` next: Evo takes it from `y` and `rot`.",
        zh: "之后请设置 `scale`：Evo 会误用 `y` 与 `rot` 作为缩放。",
      }
    : { en: "Its scale is 0.01, and its sprite is upside down.", zh: "其缩放为 0.01，图像上下颠倒。" };
}

export function poolFunctions(kind: PoolKind): FunctionEntries {
  const { constructorName, poolType, particleType, dimensions, hasRegions } = kind;
  const self = ofType(poolType)("self");
  const note = scaleNote(kind);
  return onlyIn(["evo"], {
    [constructorName]: gives(
      ofType(poolType)("pool"),
      [
        resource(hasRegions ? "texture" : "sprite"),
        defaulted(BLEND, "mul+alpha"),
        defaulted(integer("size", { is: "range", min: 1, max: 65535 }), 512),
      ],
      `Makes a pool of ${dimensions}D particles, which show ${hasRegions ? "parts of a texture" : "a sprite"}.`,
      `创建 ${dimensions}D 粒子池，粒子显示${hasRegions ? "纹理的一部分" : "精灵"}。`,
    ),
    [`${poolType}:AddParticle`]: gives(
      ofType(particleType)("particle"),
      [self, ...particleParameters(kind)],
      `Adds a white particle, in the place of the oldest if the pool is full. ${note.en}`,
      `添加一个白色粒子，池满时取代最旧的粒子。${note.zh}`,
    ),
    [`${poolType}:Update`]: does(
      [self],
      "Accelerates, moves and turns each particle, and counts its `timer`.",
      "更新每个粒子的速度、位置、旋转与 `timer`。",
    ),
    [`${poolType}:Render`]: does(
      [self],
      "Draws the particles, oldest first. `SetImageScale` has no effect on them.",
      "从旧到新绘制粒子，不受 `SetImageScale` 影响。",
    ),
    [`${poolType}:Apply`]: {
      ...does(
        [self, callable("callback")],
        "Calls a function with each particle, oldest first, and removes those for which it returns true.",
        "从旧到新对每个粒子调用函数，并移除返回真值的粒子。",
      ),
      writtenIn: "lua",
    },
    [`${poolType}:Clear`]: does([self], "Removes every particle.", "移除全部粒子。"),
    [`${poolType}:GetSize`]: gives(
      integer("size"),
      [self],
      "How many particles the pool has room for.",
      "粒子池的容量。",
    ),
  });
}

export const PARTICLE_POOL_FUNCTIONS: FunctionEntries = Object.assign({}, ...POOL_KINDS.map(poolFunctions));

export function particleFields({ dimensions, hasRegions }: PoolKind): Record<string, PropertyEntry> {
  const group = (names: string, en: string, zh: string, meaning?: Meaning): Record<string, PropertyEntry> =>
    Object.fromEntries(words(names).map((name) => [name, { ...field("number", en, zh), meaning }]));
  const is3D = dimensions === 3;
  const axes = (prefix: string): string =>
    [..."xyz".slice(0, dimensions)].map((axis) => prefix + axis).join(" ");
  const vector = `lstg.Vector${dimensions}` as const;
  return {
    ...group(axes(""), "The position.", "位置。"),
    ...group(axes("v"), "Added to the position by `Update`.", "每次 `Update` 加到位置上。"),
    ...group(axes("a"), "Added to the velocity by `Update`.", "每次 `Update` 加到速度上。"),
    ...group(is3D ? axes("r") : "rot", "The rotation.", "旋转角。", DEGREES),
    ...group(
      is3D ? axes("o") : "omiga",
      "Added to the rotation by `Update`.",
      "每次 `Update` 加到旋转角上。",
      DEGREES,
    ),
    ...group("sx sy", "The scale.", "缩放。"),
    ...group(
      "a r g b",
      "A channel of `color`. It wraps around, and is not clamped.",
      "`color` 的分量，超出范围时回绕而不截断。",
      CHANNEL,
    ),
    ...group(
      `extra1 extra2 extra3 ${is3D ? "extra4" : ""}`,
      "A number for the script's own use.",
      "供脚本自用的数。",
    ),
    ...group("timer", "The number of updates so far.", "已更新的次数。", FRAMES),
    ...group("speed", "The length of the velocity.", "速度的大小。"),
    ...(!is3D &&
      group(
        "angle",
        "The direction of the velocity. Writing it loses the speed: Evo multiplies the unit velocity by (cos, sin).",
        "速度的方向。写入会丢失速率：Evo 将单位速度逐分量乘以 (cos, sin)。",
        RADIANS,
      )),
    ...(hasRegions && {
      ...group(
        "u v",
        `The top left of its part of the texture. Writing it keeps the ${is3D ? "opposite corner" : "size"}.`,
        `纹理区域的左上角，写入时${is3D ? "对角" : "尺寸"}不变。`,
        PIXELS,
      ),
      ...group("w h", "The size of its part of the texture.", "纹理区域的尺寸。", PIXELS),
    }),
    pos: field(vector, "A copy of the position.", "位置的副本。"),
    vel: field(vector, "A copy of the velocity.", "速度的副本。"),
    accel: field(vector, "A copy of the acceleration.", "加速度的副本。"),
    scale: field("lstg.Vector2", "A copy of `sx` and `sy`.", "`sx` 与 `sy` 的副本。"),
    color: field("lstg.Color", "A copy of the colour.", "颜色的副本。"),
  };
}
