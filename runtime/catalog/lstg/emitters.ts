import { OBJECT_TRAITS } from "../flavours/traits/objects";
import { any, boolean, defaulted, integer, number, ofType, optional, string, table } from "../parameters";
import { BLEND, DEGREES, does, onlyIn, RADIANS, SECONDS } from "../shorthands";
import type { Description, FunctionEntries } from "../types";

const SELF = ofType("lstg.ParticleSystemInstance")("self");
const VALUE = number("value");
const AS_TABLE = defaulted(boolean("asTable"), false);

/** The numbers that an emitter has a getter and a setter for. */
export const EMITTER_SETTINGS = {
  Lifetime: {
    en: "the seconds for which it emits, or a negative number for ever",
    zh: "发射持续的秒数，负数表示永久",
  },
  LifeMin: { en: "the shortest life of a particle, in seconds", zh: "粒子的最短寿命（秒）" },
  LifeMax: { en: "the longest life of a particle, in seconds", zh: "粒子的最长寿命（秒）" },
  Direction: {
    en: "the direction of launch, in radians clockwise from up",
    zh: "发射方向（弧度，自正上方起顺时针）",
  },
  Spread: { en: "the width of the fan of particles, in radians", zh: "发射的散布角（弧度）" },
  SpeedMin: { en: "the lowest speed at launch, in units a second", zh: "最小初速度（单位每秒）" },
  SpeedMax: { en: "the highest speed at launch, in units a second", zh: "最大初速度（单位每秒）" },
  GravityMin: { en: "the lowest acceleration along y", zh: "y 方向的最小加速度" },
  GravityMax: { en: "the highest acceleration along y", zh: "y 方向的最大加速度" },
  RadialAccelMin: { en: "the lowest acceleration away from the emitter", zh: "最小径向加速度" },
  RadialAccelMax: { en: "the highest acceleration away from the emitter", zh: "最大径向加速度" },
  TangentialAccelMin: { en: "the lowest acceleration around the emitter", zh: "最小切向加速度" },
  TangentialAccelMax: { en: "the highest acceleration around the emitter", zh: "最大切向加速度" },
  SizeStart: { en: "a particle's scale at birth", zh: "粒子的起始大小" },
  SizeEnd: { en: "a particle's scale at death", zh: "粒子的最终大小" },
  SizeVar: {
    en: "how far towards its last scale a particle may start",
    zh: "起始大小向最终大小随机偏移的比例",
  },
  SpinStart: { en: "a particle's rotation at birth, in radians", zh: "粒子的起始角度（弧度）" },
  SpinEnd: { en: "a particle's rotation at death, in radians", zh: "粒子的最终角度（弧度）" },
  SpinVar: {
    en: "how far towards its last rotation a particle may start",
    zh: "起始角度向最终角度随机偏移的比例",
  },
  ColorVar: {
    en: "how far towards its last colour a particle may start",
    zh: "起始颜色向最终颜色随机偏移的比例",
  },
  AlphaVar: {
    en: "how far towards its last alpha a particle may start",
    zh: "起始不透明度向最终值随机偏移的比例",
  },
} as const satisfies Record<string, Description>;

const LATER = { flavours: ["sub>=0.17.0", "x"] } as const;
const GETTER = { ...LATER, parameters: [SELF], results: [VALUE] } as const;
const SETTER = { ...LATER, parameters: [SELF, VALUE] } as const;

type SettingMethods<Verb extends string, Entry> = Record<
  `lstg.ParticleSystemInstance:${Verb}${keyof typeof EMITTER_SETTINGS}`,
  Entry & Description
>;

export const EMITTER_SETTING_METHODS = Object.fromEntries(
  Object.entries(EMITTER_SETTINGS).flatMap(([name, { en, zh }]): [string, unknown][] => [
    [`lstg.ParticleSystemInstance:get${name}`, { ...GETTER, en: `Gives ${en}.`, zh: `返回${zh}。` }],
    [`lstg.ParticleSystemInstance:set${name}`, { ...SETTER, en: `Sets ${en}.`, zh: `设置${zh}。` }],
  ]),
) as SettingMethods<"get", typeof GETTER> & SettingMethods<"set", typeof SETTER>;

const SET_ACTIVE = {
  parameters: [SELF, boolean("active")],
  en: "Starts emitting, with a fresh lifetime, or stops.",
  zh: "开始发射（重新计算发射时长）或停止发射。",
} as const;
const GET_COUNT = {
  parameters: [SELF],
  results: [integer("count")],
  en: "The number of living particles.",
  zh: "返回存活的粒子数。",
} as const;
const GET_EMISSION = {
  parameters: [SELF],
  results: [integer("perSecond")],
  en: "The particles emitted each second.",
  zh: "返回每秒发射的粒子数。",
} as const;
const SET_EMISSION = {
  parameters: [SELF, integer("perSecond")],
  en: "Sets the particles emitted each second.",
  zh: "设置每秒发射的粒子数。",
} as const;

export const EMITTER_METHODS = {
  "lstg.ParticleSystemInstance:Update": {
    parameters: [
      SELF,
      optional(number("seconds", SECONDS)),
      optional(number("x")),
      optional(number("y")),
      optional(number("rot", DEGREES)),
    ],
    en: "Moves on by a time, 1/60 s by default. Giving a position also restarts the emitter's lifetime.",
    zh: "推进一段时间，默认 1/60 秒。给出位置时还会重新计算发射时长。",
  },
  "lstg.ParticleSystemInstance:Render": {
    parameters: [SELF, number("scale")],
    en: "Draws the particles, each scaled about its own centre.",
    zh: "绘制所有粒子，每个粒子绕自身中心缩放。",
  },
  "lstg.ParticleSystemInstance:SetOldBehavior": {
    flavours: ["sub>=0.17.1"],
    parameters: [SELF, boolean("old")],
    en: "By default particles leave opposite to the rotation. False makes the system's direction and relative flag count.",
    zh: "默认情况下粒子朝旋转角的反方向发射。传入 false 后，粒子系统的方向和相对标志才会生效。",
  },
  "lstg.ParticleSystemInstance:SetActive": SET_ACTIVE,
  "lstg.ParticleSystemInstance:SetInactive": {
    flavours: OBJECT_TRAITS.hasFirstEmitters,
    ...does([SELF], "Stops emitting.", "停止发射。"),
  },
  "lstg.ParticleSystemInstance:setActive": { ...SET_ACTIVE, ...LATER },
  "lstg.ParticleSystemInstance:isActive": {
    ...LATER,
    parameters: [SELF],
    results: [boolean("active")],
    en: "Whether it is emitting.",
    zh: "返回是否正在发射。",
  },
  "lstg.ParticleSystemInstance:GetAliveCount": GET_COUNT,
  "lstg.ParticleSystemInstance:getAliveCount": { ...GET_COUNT, ...LATER },
  "lstg.ParticleSystemInstance:GetEmission": GET_EMISSION,
  "lstg.ParticleSystemInstance:getEmissionFreq": { ...GET_EMISSION, ...LATER },
  "lstg.ParticleSystemInstance:SetEmission": SET_EMISSION,
  "lstg.ParticleSystemInstance:setEmissionFreq": { ...SET_EMISSION, ...LATER },
  "lstg.ParticleSystemInstance:getCenter": {
    ...LATER,
    parameters: [SELF],
    results: [table("point")],
    en: "The emitter's position, as a table with `x` and `y`.",
    zh: "返回发射器的位置，为含 `x`、`y` 的表。",
  },
  "lstg.ParticleSystemInstance:setCenter": {
    ...LATER,
    parameters: [SELF, table("point")],
    reentrant: true,
    en: "Moves the emitter to a table's `x` and `y`. The next particles start along the way.",
    zh: "把发射器移到表中 `x`、`y` 给出的位置，下一批粒子沿移动路径产生。",
  },
  "lstg.ParticleSystemInstance:getRotation": {
    ...LATER,
    parameters: [SELF],
    results: [number("rot", RADIANS)],
    en: "The emitter's rotation, in radians.",
    zh: "返回发射器的旋转角（弧度）。",
  },
  "lstg.ParticleSystemInstance:setRotation": {
    ...LATER,
    parameters: [SELF, number("rot", RADIANS)],
    en: "Sets the emitter's rotation, in radians.",
    zh: "设置发射器的旋转角（弧度）。",
  },
  "lstg.ParticleSystemInstance:getColorStart": {
    ...LATER,
    parameters: [SELF, AS_TABLE],
    results: [any("color")],
    en: "A particle's colour at birth, as a colour or as a table of `r`, `g`, `b` and `a` from 0 to 1.",
    zh: "返回粒子的起始颜色，为颜色对象或含 `r`、`g`、`b`、`a`（0 到 1）的表。",
  },
  "lstg.ParticleSystemInstance:setColorStart": {
    ...LATER,
    parameters: [SELF, any("color")],
    reentrant: true,
    en: "Sets a particle's colour at birth, from a colour or a table of `r`, `g`, `b` and `a` from 0 to 1.",
    zh: "以颜色对象或含 `r`、`g`、`b`、`a`（0 到 1）的表设置粒子的起始颜色。",
  },
  "lstg.ParticleSystemInstance:getColorEnd": {
    ...LATER,
    parameters: [SELF, AS_TABLE],
    results: [any("color")],
    en: "A particle's colour at death, as `getColorStart` gives it.",
    zh: "返回粒子的最终颜色，形式同 `getColorStart`。",
  },
  "lstg.ParticleSystemInstance:setColorEnd": {
    ...LATER,
    parameters: [SELF, any("color")],
    reentrant: true,
    en: "Sets a particle's colour at death, as `setColorStart` takes it.",
    zh: "设置粒子的最终颜色，形式同 `setColorStart`。",
  },
  "lstg.ParticleSystemInstance:getRelative": {
    ...LATER,
    parameters: [SELF],
    results: [boolean("relative")],
    en: "Whether the direction is measured from the emitter's movement.",
    zh: "返回发射方向是否相对于发射器的运动方向。",
  },
  "lstg.ParticleSystemInstance:setRelative": {
    ...LATER,
    parameters: [SELF, boolean("relative")],
    en: "Sets whether the direction is measured from the emitter's movement.",
    zh: "设置发射方向是否相对于发射器的运动方向。",
  },
  "lstg.ParticleSystemInstance:getRenderMode": {
    ...LATER,
    parameters: [SELF],
    results: [BLEND],
    en: "The particles' blend mode.",
    zh: "返回粒子的混合模式。",
  },
  "lstg.ParticleSystemInstance:setRenderMode": {
    ...LATER,
    parameters: [SELF, BLEND],
    en: "Sets the particles' blend mode.",
    zh: "设置粒子的混合模式。",
  },
  "lstg.ParticleSystemInstance:getSeed": {
    ...LATER,
    parameters: [SELF],
    results: [integer("seed")],
    en: "The last seed of the emitter's own random numbers.",
    zh: "返回发射器自身随机数发生器最近一次的种子。",
  },
  "lstg.ParticleSystemInstance:setSeed": {
    ...LATER,
    parameters: [SELF, integer("seed")],
    en: "Seeds the emitter's own random numbers.",
    zh: "设置发射器自身随机数发生器的种子。",
  },
  "lstg.ParticleSystemInstance:getResource": {
    ...LATER,
    parameters: [SELF],
    results: [string("name")],
    en: "The name of its particle system.",
    zh: "返回所属粒子系统的名称。",
  },
  "lstg.ParticleSystemInstance:__tostring": {
    parameters: [SELF],
    results: [string("text")],
    en: 'Gives `lstg.ParticleSystem("name")`.',
    zh: '返回 `lstg.ParticleSystem("name")` 形式的文本。',
  },
} as const satisfies FunctionEntries;

// The forms that these had in the first releases of Sub.

export const FIRST_EMITTER_FORMS = onlyIn(OBJECT_TRAITS.hasFirstEmitters, {
  "lstg.ParticleSystemInstance:SetActive": does(
    [SELF],
    "Starts emitting, with a fresh lifetime.",
    "开始发射，并重新计算发射时长。",
  ),
  "lstg.ParticleSystemInstance:SetEmission": { ...SET_EMISSION, parameters: [SELF, number("perSecond")] },
});

export const FIRST_EMITTER_UPDATE = onlyIn(OBJECT_TRAITS.updatesEmittersByPosition, {
  "lstg.ParticleSystemInstance:Update": does(
    [SELF, number("x"), number("y"), number("rot", RADIANS), optional(number("seconds", SECONDS))],
    "Places the emitter, restarts its lifetime, and moves on by a time, 1/60 s by default.",
    "设置发射器的位置并重新计算发射时长，然后推进一段时间，默认 1/60 秒。",
  ),
});
