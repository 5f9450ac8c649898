import { GlProgram, Shader, UniformGroup } from "pixi.js";
import type { BlendMode } from "../../runtime/engine/drawing/drawList";
import { FOG_GLSL, type ViewUniforms } from "./viewUniforms";

const VERTEX_BLENDS: Record<BlendMode["vertex"], number> = { mul: 0, add: 1, texel: 2, color: 3 };

const VERTEX = `#version 300 es
in vec3 aPosition;
in vec2 aUV;
in vec4 aColor;
uniform mat4 uProjection;
out vec3 vPosition;
out vec2 vUV;
out vec4 vColor;

void main() {
  gl_Position = uProjection * vec4(aPosition, 1.0);
  vPosition = aPosition;
  vUV = aUV;
  vColor = aColor;
}`;

const FRAGMENT = `#version 300 es
in vec3 vPosition;
in vec2 vUV;
in vec4 vColor;
uniform sampler2D uTexture;
uniform bool uPremultiplied;
uniform int uVertexBlend;
out vec4 result;
${FOG_GLSL}

void main() {
  vec4 texel = texture(uTexture, vUV);
  if (uPremultiplied) texel.rgb = texel.a > 0.0 ? texel.rgb / texel.a : vec3(0.0);
  vec4 color = texel * vColor;
  if (uVertexBlend == ${VERTEX_BLENDS.add}) color.rgb = min(texel.rgb + vColor.rgb, 1.0);
  else if (uVertexBlend == ${VERTEX_BLENDS.texel}) color = texel;
  else if (uVertexBlend == ${VERTEX_BLENDS.color}) color = vColor;
  color = fogged(color, vPosition);
  result = vec4(color.rgb * color.a, color.a);
}`;

/** Combines a texel of unit 0 with the vertex colour and fog, and premultiplies the result for blending. */
export class QuadShader {
  readonly shader: Shader;

  private readonly group = new UniformGroup({
    uPremultiplied: { type: "i32", value: 0 },
    uVertexBlend: { type: "i32", value: 0 },
  });

  constructor(view: ViewUniforms) {
    this.shader = new Shader({
      glProgram: new GlProgram({ vertex: VERTEX, fragment: FRAGMENT, preferredFragmentPrecision: "highp" }),
      resources: { view: view.group, quads: this.group },
    });
  }

  prepare(premultiplied: boolean, vertexBlend: BlendMode["vertex"]): void {
    this.group.uniforms.uPremultiplied = Number(premultiplied);
    this.group.uniforms.uVertexBlend = VERTEX_BLENDS[vertexBlend];
  }
}
