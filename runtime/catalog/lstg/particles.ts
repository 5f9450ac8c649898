import { OBJECT_TRAITS } from "../flavours/traits/objects";
import { integer, number, ofType, table } from "../parameters";
import { BLEND, CHANNELS, gameObject, HITBOX, newResource, onlyIn, PATH, resource } from "../shorthands";
import type { FunctionEntries } from "../types";

const OBJECT = gameObject("object");
const EMISSION = integer("perSecond");
const CREATE_EMITTER = {
  parameters: [resource("particles")],
  results: [ofType("lstg.ParticleSystemInstance")("emitter")],
  en: "Makes an emitter that belongs to no object, for the script to update and draw.",
  zh: "创建不依附于对象的粒子发射器，由脚本自行更新和绘制。",
} as const;

export const PARTICLE_FUNCTIONS = {
  "lstg.LoadPS": {
    forms: [
      { parameters: [newResource("particles"), PATH, resource("sprite"), ...HITBOX] },
      { parameters: [newResource("particles"), table("definition"), resource("sprite"), ...HITBOX] },
    ],
    reentrant: true,
    en: "Loads an HGE particle system from a `.psi` file or a table. An object whose `img` names it gets an emitter of its own.",
    zh: "从 `.psi` 文件或表加载 HGE 粒子系统。把对象的 `img` 设为它，对象就拥有独立的发射器。",
  },
  "lstg.ParticleSystemData": { ...CREATE_EMITTER, flavours: ["sub>=0.17.0"] },
  "lstg.ParticleSystemInstance": { ...CREATE_EMITTER, flavours: ["sub>=0.15.5<0.17.0"] },
  "lstg.ParticleStop": {
    parameters: [OBJECT],
    en: "Stops an object's emitter. Its particles live on.",
    zh: "让对象的发射器停止发射，已有的粒子继续存在。",
  },
  "lstg.ParticleFire": {
    parameters: [OBJECT],
    en: "Starts an object's emitter again.",
    zh: "让对象的发射器重新开始发射。",
  },
  "lstg.ParticleGetn": {
    parameters: [OBJECT],
    results: [integer("count")],
    en: "The number of an object's living particles, 500 at most.",
    zh: "返回对象存活的粒子数，最多 500 个。",
  },
  "lstg.ParticleGetEmission": {
    parameters: [OBJECT],
    results: [EMISSION],
    en: "The particles that an object emits each second.",
    zh: "返回对象每秒发射的粒子数。",
  },
  "lstg.ParticleSetEmission": {
    parameters: [OBJECT, EMISSION],
    en: "Sets the particles that an object emits each second.",
    zh: "设置对象每秒发射的粒子数。",
  },
  "lstg.SetParState": {
    parameters: [OBJECT, BLEND, ...CHANNELS],
    en: "Sets the blend mode of an object's particles, and a colour that multiplies theirs.",
    zh: "设置对象粒子的混合模式，以及与粒子颜色相乘的颜色。",
  },
} as const satisfies FunctionEntries;

export const FIRST_PARTICLE_FORMS = onlyIn(OBJECT_TRAITS.hasFirstEmitters, {
  "lstg.ParticleSetEmission": {
    ...PARTICLE_FUNCTIONS["lstg.ParticleSetEmission"],
    parameters: [OBJECT, number("perSecond")],
  },
});
