import {
  EMITTER_METHODS,
  EMITTER_SETTING_METHODS,
  EMITTER_SETTINGS,
  FIRST_EMITTER_FORMS,
  FIRST_EMITTER_UPDATE,
} from "../../../catalog/lstg/emitters";
import type { Implementations } from "../../../lua/bind/implementations";
import type { LuaValue } from "../../../lua/values/values";
import { RADIANS_PER_DEGREE } from "../../angles";
import { Color, packArgb } from "../../drawing/color";
import { blendNamed, nameOfBlend } from "../../drawing/paint";
import { type Emitter, STEP_SECONDS } from "../../particles/emitter";
import { ParticleRandom } from "../../particles/particleRandom";
import type { NumberSetting, Rgba } from "../../particles/settings";
import type { BindingContext, HostTypes } from "../common/bindingContext";
import { FieldReader, toRecord } from "../common/records";

const { fround } = Math;
const TYPE = "lstg.ParticleSystemInstance";
const CHANNELS = ["r", "g", "b", "a"] as const;

export function bindEmitters({
  script,
  binder,
  profile,
  world: { emitters, painter },
}: BindingContext): void {
  const fields = new FieldReader(script, 2);
  const setActive = (self: Emitter, isActive: boolean): void => self.setActive(isActive);
  const setEmission = (self: Emitter, emission: number): number => (self.settings.emission = emission | 0);

  function fromRgba(rgba: Rgba, asTable: boolean): LuaValue {
    if (asTable) return toRecord(script, { r: rgba[0], g: rgba[1], b: rgba[2], a: rgba[3] });
    const [r, g, b, a] = rgba.map((level) => fround(level * 255));
    return new Color(binder.methodsOf("lstg.Color"), packArgb(a, r, g, b));
  }

  function toRgba(color: LuaValue): Rgba {
    return CHANNELS.map((key) =>
      fround(color instanceof Color ? color[key] / 255 : fields.number(color, key)),
    );
  }

  binder.bind(EMITTER_SETTING_METHODS, settingMethods());
  binder.bind(EMITTER_METHODS, {
    "lstg.ParticleSystemInstance:Update"(self, seconds = STEP_SECONDS, x, y, degrees) {
      if (degrees !== undefined) self.rot = degrees * RADIANS_PER_DEGREE;
      if (x !== undefined && y !== undefined) self.jumpTo(x, y);
      self.advance(fround(seconds));
    },
    // Unlike an object's emitter, this one ignores the global scale.
    "lstg.ParticleSystemInstance:Render": (self, scale) =>
      self.draw(painter, scale / painter.imageScale, scale / painter.imageScale),
    "lstg.ParticleSystemInstance:SetOldBehavior": (self, isOld) => (self.hasOldBehavior = isOld),
    "lstg.ParticleSystemInstance:SetActive": setActive,
    "lstg.ParticleSystemInstance:SetInactive": (self) => self.setActive(false),
    "lstg.ParticleSystemInstance:setActive": setActive,
    "lstg.ParticleSystemInstance:isActive": (self) => self.isActive,
    "lstg.ParticleSystemInstance:GetAliveCount": (self) => self.count,
    "lstg.ParticleSystemInstance:getAliveCount": (self) => self.count,
    "lstg.ParticleSystemInstance:GetEmission": (self) => self.settings.emission,
    "lstg.ParticleSystemInstance:getEmissionFreq": (self) => self.settings.emission,
    "lstg.ParticleSystemInstance:SetEmission": setEmission,
    "lstg.ParticleSystemInstance:setEmissionFreq": setEmission,
    "lstg.ParticleSystemInstance:getCenter": ({ x, y }) => toRecord(script, { x: fround(x), y: fround(y) }),
    "lstg.ParticleSystemInstance:setCenter": (self, point) =>
      self.glideTo(fields.number(point, "x"), fields.number(point, "y")),
    "lstg.ParticleSystemInstance:getRotation": (self) => fround(self.rot),
    "lstg.ParticleSystemInstance:setRotation": (self, rot) => (self.rot = rot),
    "lstg.ParticleSystemInstance:getColorStart": (self, asTable) =>
      fromRgba(self.settings.colorStart, asTable),
    "lstg.ParticleSystemInstance:setColorStart": (self, color) => (self.settings.colorStart = toRgba(color)),
    "lstg.ParticleSystemInstance:getColorEnd": (self, asTable) => fromRgba(self.settings.colorEnd, asTable),
    "lstg.ParticleSystemInstance:setColorEnd": (self, color) => (self.settings.colorEnd = toRgba(color)),
    "lstg.ParticleSystemInstance:getRelative": (self) => self.settings.relative,
    "lstg.ParticleSystemInstance:setRelative": (self, relative) => (self.settings.relative = relative),
    "lstg.ParticleSystemInstance:getRenderMode": (self) => nameOfBlend(self.paint.blend),
    "lstg.ParticleSystemInstance:setRenderMode": (self, blend) => (self.paint.blend = blendNamed(blend)),
    "lstg.ParticleSystemInstance:getSeed": (self) => self.random.seed,
    "lstg.ParticleSystemInstance:setSeed": (self, seed) => (self.random = new ParticleRandom(seed >>> 0)),
    "lstg.ParticleSystemInstance:getResource": (self) => self.sprite.name,
    "lstg.ParticleSystemInstance:__tostring": (self) => `lstg.ParticleSystem("${self.sprite.name}")`,
  });
  if (profile.traits.hasFirstEmitters) {
    binder.bind(FIRST_EMITTER_FORMS, {
      "lstg.ParticleSystemInstance:SetActive": (self) => self.setActive(true),
      "lstg.ParticleSystemInstance:SetEmission": (self, emission) =>
        (self.settings.emission = fround(emission)),
    });
  }
  if (profile.traits.updatesEmittersByPosition) {
    binder.bind(FIRST_EMITTER_UPDATE, {
      "lstg.ParticleSystemInstance:Update"(self, x, y, rot, seconds = STEP_SECONDS) {
        self.rot = rot;
        self.jumpTo(x, y);
        self.advance(fround(seconds));
      },
    });
  }
  emitters.metatable = binder.metatableOf(TYPE);
}

function settingMethods(): Implementations<typeof EMITTER_SETTING_METHODS, HostTypes> {
  const methods = Object.keys(EMITTER_SETTINGS).flatMap((name) => {
    const key = (name[0].toLowerCase() + name.slice(1)) as Uncapitalize<
      keyof typeof EMITTER_SETTINGS
    > satisfies NumberSetting;
    return [
      [`${TYPE}:get${name}`, (self: Emitter) => self.settings[key]],
      [`${TYPE}:set${name}`, (self: Emitter, value: number) => (self.settings[key] = fround(value))],
    ];
  });
  return Object.fromEntries(methods);
}
