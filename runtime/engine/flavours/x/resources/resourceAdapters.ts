import type { LuaTable, LuaValue } from "../../../../lua/values/values";
import source from "../../../../scripts/engine/xResources.lua";
import { toVolume } from "../../../audio/voice";
import { checkFor, convertArgument } from "../../../bindings/common/bindingContext";
import { runBuiltin } from "../../../bindings/common/builtinScripts";
import { toArgb } from "../../../bindings/values/colorBinding";
import { FLAT_DEPTH, type Vector } from "../../../drawing/drawList";
import { nameOfBlend, Paint } from "../../../drawing/paint";
import { toGameObject } from "../../../objects/gameObject";
import { BitmapFont } from "../../../text/bitmapFont";
import { numbersOf } from "../cocos/tables";
import { Label } from "../drawing/label";
import { drawPostEffect } from "../drawing/postEffect";
import { toShape } from "../hitbox";
import { Resource, valueOf } from "../resourceObjects";
import type { XState } from "../state";
import { toTexture } from "./resourceBinding";

const [NUMBER, STRING, TABLE] = (["number", "string", "table"] as const).map(checkFor);
const paint = new Paint();

/** Runs xResources.lua, with what it cannot do in Lua. */
export function adaptResourceFunctions(x: XState): void {
  const { world, modes } = x;
  const wear = (resource: Resource | undefined, mode: LuaValue): void =>
    resource?.paint && modes.toMode(mode).dress(resource.paint);

  function drawTexture(resource: Resource, mode: LuaValue, list: LuaTable): void {
    world.painter.requireScene();
    const { id, width, height } = toTexture(resource, 1);
    const vertices = [1, 2, 3, 4].map((i) => convertArgument<LuaTable>(TABLE, list.get(i), i + 2));
    const corners = vertices.flatMap((vertex, i) => {
      const [px, py, pz, u, v] = numbersOf(vertex, [1, 2, 3, 4, 5], i + 3);
      return [px, py, pz, u / width, v / height];
    });
    const [first, second, third, fourth] = vertices.map((vertex, i) => toArgb(vertex.get(6), i + 3));
    paint.setCorners(first, second, third, fourth);
    paint.blend = modes.toMode(mode).blend;
    world.painter.drawTexture(id, paint, corners);
  }

  /** Either text function takes either kind of font. `align` has HGE's flags. */
  function drawText(font: Resource, text: LuaValue, ...numbers: LuaValue[]): void {
    const [px, py, size, align] = numbers.map((value, i) => convertArgument<number>(NUMBER, value, i + 3));
    const scale = size * world.painter.imageScale;
    const label = new Label(undefined, valueOf(font, "font"));
    label.text = convertArgument<string>(STRING, text, 2);
    label.alignment = (align & 3) / 2;
    label.anchor = [label.alignment, 1 - (align & 12) / 8];
    const { blend, argb } = font.paint ?? paint;
    const toWorld = (across: number, up: number): Vector => [
      px + across * scale,
      py + up * scale,
      FLAT_DEPTH,
    ];
    world.painter.requireScene();
    label.draw(world.painter, { right: [scale, 0, 0], up: [0, scale, 0], toWorld }, blend, argb >>> 0);
  }

  function setVolume({ subject }: Resource, value: LuaValue): void {
    const volume = toVolume(convertArgument<number>(NUMBER, value, 2));
    if (subject.kind === "sound") subject.value.setVolume(volume);
  }

  runBuiltin(
    x.script,
    { name: "xResources", source },
    {
      nameOf: [1, (value: LuaValue) => (value instanceof Resource ? value.name : value)],
      setShape: [2, (resource: Resource, shape: LuaValue) => void (resource.shape = toShape(shape))],
      modeOf: [1, (resource: Resource) => modes.wornBy(resource.paint)],
      builtInName: [
        1,
        (mode: LuaValue) =>
          typeof mode === "string" && !modes.byName.has(mode) ? mode : nameOfBlend(modes.toMode(mode).blend),
      ],
      wear: [2, wear],
      wearOnObject: [2, (table: LuaValue, mode: LuaValue) => wear(x.of(toGameObject(table)).resource, mode)],
      isBitmapFont: [1, (font: Resource) => valueOf(font, "font") instanceof BitmapFont],
      drawText: [6, drawText],
      drawTexture: [3, drawTexture],
      setVolume: [2, setVolume],
      postEffect: [
        3,
        (target: Resource, shader: Resource, mode: LuaValue) =>
          drawPostEffect(world.painter, toTexture(target, 1), modes.toMode(shader), modes.toMode(mode)),
      ],
    },
  );
}
