import {
  particleFields,
  POOL_KINDS,
  poolFunctions,
  type PoolKind,
} from "../../../catalog/flavours/evo/particles";
import type { Dimension } from "../../../catalog/flavours/evo/types";
import { ArgumentError, HostError } from "../../../lua/errors";
import { libraryTable } from "../../../lua/library/library";
import { atan2, cos, sin } from "../../../lua/math";
import { formatNumber } from "../../../lua/values/numbers";
import type { LuaValue } from "../../../lua/values/values";
import source from "../../../scripts/engine/evoParticles.lua";
import { DEGREES_PER_RADIAN, RADIANS_PER_DEGREE } from "../../angles";
import { checkFor, convertArgument } from "../../bindings/common/bindingContext";
import { runBuiltin } from "../../bindings/common/builtinScripts";
import { Color, swapRedAndBlue } from "../../drawing/color";
import { blendNamed } from "../../drawing/paint";
import { mustFind } from "../../resources/resourceTable";
import type { EvoContext } from "./context";
import { type Particle, ParticlePool, ROW } from "./particlePool";
import { SpaceQuad } from "./spaceQuad";
import { toFloat } from "./valueBinding";
import { multiply, type Vector } from "./values";

const [NUMBER, STRING, FUNCTION, COLOR] = (["number", "string", "function", "lstg.Color"] as const).map(
  checkFor,
);
const TEXTURED_3D_SCALE = 0.01;

interface Field {
  get(particle: Particle): LuaValue;
  set(particle: Particle, value: LuaValue): void;
}

/** Gives a new particle the arguments of `AddParticle`. */
type Start = (particle: Particle, args: (number | undefined)[]) => void;

export function bindParticlePools(evo: EvoContext): void {
  const quad = new SpaceQuad(evo.base.world.painter);
  for (const kind of POOL_KINDS) {
    bindPool(evo, kind, quad);
    bindParticle(evo, kind);
    bindApply(evo, kind);
  }
  const { script } = evo.base;
  libraryTable(script, "package.loaded").set("particle", script.globals.get("particle"));
}

function bindPool(evo: EvoContext, kind: PoolKind, quad: SpaceQuad): void {
  const { resources } = evo.base.world;
  const { constructorName, poolType, particleType, hasRegions } = kind;
  const metatable = evo.metatableOf(poolType);
  const boundKind = { ...kind, particleMetatable: evo.metatableOf(particleType) };
  const start = starterOf(kind);

  evo.binder.bind(poolFunctions(kind), {
    [constructorName](name: string, blend: string, givenSize: number) {
      const sprite = hasRegions ? undefined : mustFind(resources.sprites, "sprite", name);
      const texture = resources.keepWhileReferenced(
        sprite?.texture ?? mustFind(resources.textures, "texture", name),
      );
      const size = givenSize & 0xffff;
      if (size === 0) throw new ArgumentError(3, `a size from 1 to 65535 expected, got ${givenSize}`);
      return new ParticlePool(metatable, boundKind, size, sprite ?? texture, blendNamed(blend));
    },
    [`${poolType}:AddParticle`](pool: ParticlePool, ...args: (number | undefined)[]) {
      const particle = pool.add();
      start(particle, args);
      return particle;
    },
    [`${poolType}:Update`]: (pool: ParticlePool) => pool.update(),
    [`${poolType}:Render`]: (pool: ParticlePool) => pool.draw(quad),
    [`${poolType}:Clear`]: (pool: ParticlePool) => pool.clear(),
    [`${poolType}:GetSize`]: (pool: ParticlePool) => pool.size,
  } as never);
  evo.defineMetamethods(poolType, {
    __tostring: ({ size }: ParticlePool) => `${shortName(poolType)}(size = ${size})`,
  });
  metatable.set("__index", evo.binder.methodsOf(poolType));
}

function starterOf({ dimensions, hasRegions }: PoolKind): Start {
  const three = (start: number): number[] => [start, start + 1, start + 2];
  const region = hasRegions ? [...three(ROW.region), ROW.region + 3] : [];
  const motion =
    dimensions === 2
      ? [ROW.position, ROW.position + 1, ROW.rotation, ROW.velocity, ROW.velocity + 1]
      : [ROW.position, ROW.velocity, ROW.rotation].flatMap(three);
  const offsets = [...region, ...motion];
  // A textured 2D particle takes its scale from the places where a plain one has it: those of y and rot.
  const scaleAt = dimensions === 2 ? motion.length : offsets.length;
  return ({ numbers, at }, args) => {
    for (let i = 0; i < offsets.length; i++) {
      const value = args[i] ?? 0;
      numbers[at + offsets[i]] = i < region.length ? value | 0 : value;
    }
    if (dimensions === 2) numbers[at + ROW.rotation] = (args[region.length + 2] ?? 0) * RADIANS_PER_DEGREE;
    const hscale = args[scaleAt] ?? TEXTURED_3D_SCALE;
    numbers[at + ROW.scale] = hscale;
    numbers[at + ROW.scale + 1] = args[scaleAt + 1] ?? hscale;
  };
}

function bindApply(evo: EvoContext, { poolType }: PoolKind): void {
  const { script, world } = evo.base;
  const check = evo.checkFor(poolType);
  function oldest(pool: LuaValue, callback: LuaValue): LuaValue {
    const { oldest } = convertArgument<ParticlePool>(check, pool, 1);
    convertArgument(FUNCTION, callback, 2);
    return oldest;
  }
  function remove(pool: ParticlePool, particle: Particle): void {
    if (particle === pool.newest && particle !== pool.oldest) {
      world.reporter.warnOnce(
        "A pool's newest particle was removed before an older one. That damages the pool in LuaSTG Evo, which may then lose particles; here none is lost.",
      );
    }
    pool.remove(particle);
  }
  runBuiltin(
    script,
    { name: "evoParticles", source },
    { oldest: [2, oldest], newer: [1, (particle: Particle) => particle.newer], remove: [2, remove] },
    { methods: evo.binder.methodsOf(poolType) },
  );
}

function bindParticle(evo: EvoContext, kind: PoolKind): void {
  const all = createFields(evo, kind.dimensions);
  const fields = new Map<LuaValue, Field>(Object.keys(particleFields(kind)).map((name) => [name, all[name]]));
  evo.defineMetamethods(kind.particleType, {
    __index: (particle: Particle, key: LuaValue) =>
      fields.get(key)?.get(particle) ?? void convertArgument(STRING, key, 2),
    __newindex(particle: Particle, key: LuaValue, value: LuaValue) {
      const field = fields.get(key);
      if (!field) throw new HostError("Attempted to set an invalid particle index.");
      field.set(particle, value);
    },
    __tostring: ({ numbers, at }: Particle) =>
      `${shortName(kind.particleType)}(pos = ${[...numbers.subarray(at, at + kind.dimensions)].map(formatNumber).join(", ")})`,
  });
}

/** Those of every kind of particle. */
function createFields(evo: EvoContext, dimensions: Dimension): Record<string, Field> {
  const colorMetatable = evo.base.binder.methodsOf("lstg.Color");
  const vectorAt = (offset: number, size = dimensions): Field & { get(particle: Particle): Vector } => ({
    get: ({ numbers, at }) =>
      evo.vector(size, numbers[at + offset], numbers[at + offset + 1], numbers[at + offset + 2]),
    set({ numbers, at }, value) {
      const { x, y, z } = evo.toVector(size, value, 3);
      numbers[at + offset] = x;
      numbers[at + offset + 1] = y;
      if (size > 2) numbers[at + offset + 2] = z;
    },
  });
  const velocity: Omit<Field, "get"> & { get(particle: Particle): Vector } = vectorAt(ROW.velocity);
  const scaleDirection = (particle: Particle, factor: Vector | number): void =>
    velocity.set(particle, velocity.get(particle).normalized().combine(multiply, factor));
  const run = (names: string, field: (index: number) => Field): Record<string, Field> =>
    Object.fromEntries(names.split(" ").map((name, i) => [name, field(i)]));

  return {
    ...run("x y z", (i) => numberAt(ROW.position + i)),
    ...run("vx vy vz", (i) => numberAt(ROW.velocity + i)),
    ...run("ax ay az", (i) => numberAt(ROW.acceleration + i)),
    ...run("rx ry rz", (i) => angleAt(ROW.rotation + i)),
    ...run("ox oy oz", (i) => angleAt(ROW.spin + i)),
    ...run("sx sy", (i) => numberAt(ROW.scale + i)),
    ...run("extra1 extra2 extra3 extra4", (i) => numberAt(ROW.extra + i)),
    ...run("r g b a", (i) => channelAt(8 * i)),
    ...run("u v", (i) => ({
      ...numberAt(ROW.region + i),
      set({ numbers, at }, value) {
        const edge = at + ROW.region + i;
        if (dimensions === 2) numbers[edge + 2] += toInteger(value) - numbers[edge];
        numbers[edge] = toInteger(value);
      },
    })),
    ...run("w h", (i) => ({
      get: ({ numbers, at }) => numbers[at + ROW.region + i + 2] - numbers[at + ROW.region + i],
      set: ({ numbers, at }, value) =>
        (numbers[at + ROW.region + i + 2] = numbers[at + ROW.region + i] + toInteger(value)),
    })),
    rot: angleAt(ROW.rotation),
    omiga: angleAt(ROW.spin),
    pos: vectorAt(ROW.position),
    vel: velocity,
    accel: vectorAt(ROW.acceleration),
    scale: vectorAt(ROW.scale, 2),
    timer: { get: ({ timer }) => timer >>> 0, set: (particle, value) => (particle.timer = toInteger(value)) },
    color: {
      get: ({ color }) => new Color(colorMetatable, swapRedAndBlue(color)),
      set: (particle, value) =>
        (particle.color = swapRedAndBlue(convertArgument<Color>(COLOR, value, 3).argb)),
    },
    speed: {
      get: (particle) => velocity.get(particle).length(),
      set: (particle, value) => scaleDirection(particle, toFloat(value, 3)),
    },
    angle: {
      get: ({ numbers, at }) =>
        Math.fround(atan2(numbers[at + ROW.velocity + 1], numbers[at + ROW.velocity])),
      set: (particle, value) =>
        scaleDirection(particle, evo.vector(2, cos(toDouble(value)), sin(toDouble(value)))),
    },
  };
}

function numberAt(offset: number): Field {
  return {
    get: ({ numbers, at }) => numbers[at + offset],
    set: ({ numbers, at }, value) => (numbers[at + offset] = toDouble(value)),
  };
}

function angleAt(offset: number): Field {
  return {
    get: ({ numbers, at }) => numbers[at + offset] * DEGREES_PER_RADIAN,
    set: ({ numbers, at }, value) => (numbers[at + offset] = toDouble(value) * RADIANS_PER_DEGREE),
  };
}

function channelAt(shift: number): Field {
  return {
    get: ({ color }) => (color >>> shift) & 255,
    set: (particle, value) =>
      (particle.color = (particle.color & ~(255 << shift)) | ((toInteger(value) & 255) << shift)),
  };
}

function toDouble(value: LuaValue): number {
  return typeof value === "number" ? value : convertArgument(NUMBER, value, 3);
}

function toInteger(value: LuaValue): number {
  return toDouble(value) | 0;
}

function shortName(type: string): string {
  return type.replace("particle.", "");
}
