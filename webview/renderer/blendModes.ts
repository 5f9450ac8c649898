import { State, type BLEND_MODES, type WebGLRenderer } from "pixi.js";
import type { BlendMode, CustomMode } from "../../runtime/engine/drawing/drawList";

type Target = BlendMode["target"];

/** Teaches pixi the engine's blend modes, and gives a way to make the states that select them. */
export function blendStates(pixi: WebGLRenderer): (settings: Partial<State>) => Record<Target, State> {
  const modes = Object.entries(blendFunctions(pixi.gl));

  // pixi has no public way to add a mode, and rebuilds this table when a lost context comes back.
  const register = (): void => {
    for (const [target, functions] of modes) tableOf(pixi)[pixiName(target)] = functions;
  };
  register();
  pixi.runners.contextChange.add({ contextChange: register });

  return (settings) => {
    const states = modes.map(([target]) => [
      target,
      Object.assign(State.for2d(), settings, { blendMode: pixiName(target) }),
    ]);
    return Object.fromEntries(states);
  };
}

/** The state for one of LuaSTG-x's render modes, whose source is not premultiplied. */
export function customState(
  pixi: WebGLRenderer,
  { operation, source, destination }: CustomMode,
  usesDepth: boolean,
): State {
  const { gl } = pixi;
  const equation = {
    ADD: gl.FUNC_ADD,
    SUBTRACT: gl.FUNC_SUBTRACT,
    RESERVE_SUBTRACT: gl.FUNC_REVERSE_SUBTRACT,
  }[operation];
  const blendMode = pixiName(`${operation}-${source}-${destination}`);
  tableOf(pixi)[blendMode] = [
    gl[source],
    gl[destination],
    gl.ONE,
    gl.ONE_MINUS_SRC_ALPHA,
    equation,
    gl.FUNC_ADD,
  ];
  return Object.assign(State.for2d(), { depthTest: usesDepth, depthMask: usesDepth, blendMode });
}

function tableOf(pixi: WebGLRenderer): Record<string, number[]> {
  return Reflect.get(pixi.state, "blendModesMap");
}

function pixiName(target: string): BLEND_MODES {
  return `luastg-${target}` as BLEND_MODES;
}

/**
 * For a premultiplied source: the source and destination factors of colour, the same of alpha, then the
 * equations of colour and alpha.
 */
function blendFunctions(gl: WebGL2RenderingContext): Record<Target, number[]> {
  const { ZERO, ONE, DST_COLOR, ONE_MINUS_SRC_ALPHA, ONE_MINUS_SRC_COLOR, ONE_MINUS_DST_COLOR, FUNC_ADD } =
    gl;
  const alphaOver = (source: number, destination: number, equation: number = FUNC_ADD): number[] => {
    return [source, destination, ONE, ONE_MINUS_SRC_ALPHA, equation, FUNC_ADD];
  };
  return {
    alpha: alphaOver(ONE, ONE_MINUS_SRC_ALPHA),
    add: alphaOver(ONE, ONE),
    rev: alphaOver(ONE, ONE, gl.FUNC_REVERSE_SUBTRACT),
    sub: alphaOver(ONE, ONE, gl.FUNC_SUBTRACT),
    mul: alphaOver(DST_COLOR, ZERO),
    screen: alphaOver(ONE, ONE_MINUS_SRC_COLOR),
    min: [ONE, ONE, ONE, ONE, gl.MIN, gl.MIN],
    max: [ONE, ONE, ONE, ONE, gl.MAX, gl.MAX],
    invert: [ONE_MINUS_DST_COLOR, ONE_MINUS_SRC_COLOR, ZERO, ONE, FUNC_ADD, FUNC_ADD],
    mulByAlpha: alphaOver(DST_COLOR, ONE_MINUS_SRC_ALPHA),
    invertRev: [ONE_MINUS_DST_COLOR, ONE_MINUS_SRC_COLOR, ZERO, ONE, gl.FUNC_REVERSE_SUBTRACT, FUNC_ADD],
    one: [ONE, ZERO, ONE, ZERO, FUNC_ADD, FUNC_ADD],
  };
}
