import type { LuaTable, LuaValue } from "../../../lua/values";
import source from "../../../scripts/engine/xResources.lua";
import { toVolume } from "../../audio/levels";
import { checkFor, convertArgument } from "../../bindingContext";
import { runBuiltin } from "../../builtinScripts";
import { toArgb } from "../../color/colorBinding";
import { nameOfBlend, Paint } from "../../drawing/paint";
import { toGameObject } from "../../objects/gameObject";
import { numbersOf } from "./cocosTables";
import { toShape } from "./hitbox";
import { drawPostEffect } from "./postEffect";
import { toTexture } from "./resourceBinding";
import { Resource } from "./resourceObjects";
import type { XState } from "./state";

const [NUMBER, TABLE] = (["number", "table"] as const).map(checkFor);
const paint = new Paint();

/** Runs xResources.lua, with what it cannot do in Lua. */
export function adaptResourceFunctions(x: XState): void {
  const { engine, modes } = x;
  const wear = (resource: Resource | undefined, mode: LuaValue): void =>
    resource?.paint && modes.toMode(mode).dress(resource.paint);

  function drawTexture(resource: Resource, mode: LuaValue, list: LuaTable): void {
    engine.painter.requireScene();
    const { id, width, height } = toTexture(resource, 1);
    const vertices = [1, 2, 3, 4].map((i) => convertArgument<LuaTable>(TABLE, list.get(i), i + 2));
    const corners = vertices.flatMap((vertex, i) => {
      const [px, py, pz, u, v] = numbersOf(vertex, [1, 2, 3, 4, 5], i + 3);
      return [px, py, pz, u / width, v / height];
    });
    const [first, second, third, fourth] = vertices.map((vertex, i) => toArgb(vertex.get(6), i + 3));
    paint.setCorners(first, second, third, fourth);
    paint.blend = modes.toMode(mode).blend;
    engine.painter.drawTexture(id, paint, corners);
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
      drawTexture: [3, drawTexture],
      setVolume: [2, setVolume],
      postEffect: [
        3,
        (target: Resource, shader: Resource, mode: LuaValue) =>
          drawPostEffect(engine.painter, toTexture(target, 1), modes.toMode(shader), modes.toMode(mode)),
      ],
    },
  );
}
