import { GlProgram } from "pixi.js";

export function createProgram(vertex: string, fragment: string): GlProgram {
  return new GlProgram({ vertex, fragment, preferredFragmentPrecision: "highp" });
}

/** pixi only logs a program that fails, so this tries it first. */
export function refusalOf(gl: WebGL2RenderingContext, vertex: string, fragment: string): string | undefined {
  const program = gl.createProgram();
  const attach = (type: number, source: string): string => {
    const shader = gl.createShader(type);
    if (!shader) return "";
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    const log = gl.getShaderInfoLog(shader) ?? "";
    gl.deleteShader(shader);
    return log;
  };
  const compilerLog = attach(gl.VERTEX_SHADER, vertex) + attach(gl.FRAGMENT_SHADER, fragment);
  gl.linkProgram(program);
  const isAccepted = gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost();
  const log = compilerLog || (gl.getProgramInfoLog(program) ?? "");
  gl.deleteProgram(program);
  return isAccepted ? undefined : log.split("\n")[0].replace(/^ERROR: (\d+:\d+: )?/, "");
}
