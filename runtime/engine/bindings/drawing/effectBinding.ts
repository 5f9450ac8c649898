import { EFFECT_FUNCTIONS } from "../../../catalog/lstg/effects";
import { translateShader } from "../../../formats/shaders";
import { translateDesktopGlsl } from "../../../formats/shaders/desktopGlsl";
import { SOURCE_REGISTER } from "../../../formats/shaders/pixelShader";
import { ArgumentError, HostError } from "../../../lua/errors";
import { parseNumber } from "../../../lua/values/numbers";
import { LuaTable, type LuaValue } from "../../../lua/values/values";
import { Color, toFractions } from "../../drawing/color";
import type { Texture } from "../../drawing/images";
import { blendNamed } from "../../drawing/paint";
import { type PostEffect, type Registers, SOURCE_NAME } from "../../drawing/postEffect";
import { addEffect, loadEffect } from "../../resources/effectLoader";
import { mustFind, need } from "../../resources/resourceTable";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";
import type { HandleMaker } from "../common/handleMaker";
import { type EffectHandle, Vector2, Vector3, Vector4 } from "../common/handles";

const [STRING, NUMBER, INTEGER] = (["string", "number", "integer"] as const).map(checkFor);
const ENGINE_REGISTER = 1;
const MAX_VECTORS = 8;
const SAMPLER_COUNT = 8;

export function bindEffects({ binder, profile, world }: BindingContext, handles: HandleMaker): void {
  const { painter, resources } = world;
  const translator = profile.traits.hasGlslEffects ? translateDesktopGlsl : translateShader;

  const textureNamed = (name: string): Texture => need(resources.textures, "texture", name);
  const effectNamed = (name: string): PostEffect => need(resources.shaders, "posteffect", name);

  /** An effect keeps its textures after their pool lets them go. */
  const setTexture = (effect: PostEffect, name: string, texture: Texture): boolean =>
    effect.setTexture(name, resources.keepWhileReferenced(texture));
  const setFloats = ({ subject }: EffectHandle, name: string, ...values: number[]): boolean =>
    subject.setFloats(name, values);

  function viewport(): number[] {
    const { left, top, right, bottom } = painter.camera.viewport;
    return [left, top, right, bottom];
  }

  /** What the engine tells a shader: the size of the target, and the viewport. */
  function engineData(): number[] {
    const { width, height } = painter.targets.size;
    return [width, height, 0, 0, ...viewport()];
  }

  function draw(effect: PostEffect, blend: string): void {
    if (profile.traits.hasGlslEffects) effect.setBuffer(ENGINE_REGISTER, engineData());
    effect.drawByName(painter, blendNamed(blend));
  }

  function drawByName(sourceName: string, name: string, blend: string, parameters: LuaValue): void {
    painter.checkBlend?.(blend);
    const source = textureNamed(sourceName);
    const effect = effectNamed(name);
    setTexture(effect, SOURCE_NAME, source);
    effect.setFloats("screen_texture_size", [source.width, source.height, 0, 0]);
    effect.setFloats("viewport", viewport());
    for (const [key, value] of parameters instanceof LuaTable ? parameters.entries() : []) {
      const variable = convertArgument<string>(STRING, key, 4);
      const number = typeof value === "string" ? parseNumber(value) : value;
      if (typeof value === "string" && number === undefined)
        setTexture(effect, variable, textureNamed(value));
      else effect.setFloats(variable, floatsOf(number));
    }
    draw(effect, blend);
  }

  function drawByPosition(
    name: string,
    source: string,
    sampler: number,
    [blend, vectors, extras]: LuaValue[],
  ): void {
    const blendName = convertArgument<string>(STRING, blend, 4);
    painter.checkBlend?.(blendName);
    const effect = effectNamed(name);
    const textures: Registers["textures"] = rowsOf(extras, SOURCE_REGISTER, 6).map((row) => ({
      texture: textureNamed(convertArgument(STRING, row.get(1), 6)),
      sampler: checkSampler(convertArgument(INTEGER, row.get(2), 6), 6),
    }));
    textures[SOURCE_REGISTER] = { texture: textureNamed(source), sampler: checkSampler(sampler, 3) };
    const floats = rowsOf(vectors, MAX_VECTORS, 5).flatMap((row) =>
      [1, 2, 3, 4].map((key) => convertArgument<number>(NUMBER, row.get(key), 5)),
    );
    effect.drawByPosition(painter, blendNamed(blendName), {
      textures,
      buffers: [floats, engineData()],
    });
  }

  binder.bind(EFFECT_FUNCTIONS, {
    "lstg.LoadFX": (name, path) => addEffect(world, name, path, translator),
    "lstg.PostEffect"(first, second, third, ...rest) {
      painter.requireScene();
      if (typeof first === "object") {
        const { subject } = convertArgument<EffectHandle>(checkFor("lstg.PostEffectShader"), first, 1);
        painter.checkBlend?.(second);
        return draw(subject, second);
      }
      const name = convertArgument<string>(STRING, first, 1);
      if (typeof third === "string" && !world.traits.lacksNamedEffects)
        drawByName(name, second, third, rest[0]);
      else drawByPosition(name, second, convertArgument(INTEGER, third, 3), rest);
    },
    "lstg.PostEffectCapture": () => undefined,
    "lstg.PostEffectApply": () => undefined,
    "lstg.CreatePostEffectShader"(path) {
      const effect = loadEffect(world, path, `lstg.CreatePostEffectShader failed (path=${path})`, translator);
      return handles.wrap("lstg.PostEffectShader", resources.keepWhileReferenced(effect));
    },
    "lstg.PostEffectShader:setFloat": setFloats,
    "lstg.PostEffectShader:setFloat2": setFloats,
    "lstg.PostEffectShader:setFloat3": setFloats,
    "lstg.PostEffectShader:setFloat4": setFloats,
    "lstg.PostEffectShader:setTexture"({ subject }, name, textureName) {
      const texture = mustFind(resources.textures, "texture", textureName);
      return setTexture(subject, name, texture);
    },
  });
}

function floatsOf(value: LuaValue): number[] {
  if (typeof value === "number") return [value];
  if (value instanceof Color) return toFractions(value);
  if (value instanceof Vector2 || value instanceof Vector3 || value instanceof Vector4) return value.subject;
  throw new HostError("PostEffect: invalid data type.");
}

/** The first tables of a list, which may be left out. */
function rowsOf(list: LuaValue, limit: number, position: number): LuaTable[] {
  if (!(list instanceof LuaTable)) return [];
  return Array.from({ length: Math.min(list.length(), limit) }, (_, i) => {
    const row = list.get(i + 1);
    if (row instanceof LuaTable) return row;
    throw new ArgumentError(position, "an array of tables expected");
  });
}

function checkSampler(sampler: number, position: number): number {
  if (sampler >= 0 && sampler < SAMPLER_COUNT) return sampler;
  throw new ArgumentError(position, `a sampler from 0 to ${SAMPLER_COUNT - 1} expected, got ${sampler}`);
}
