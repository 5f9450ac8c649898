import { generateShader } from "./glsl/program";
import { parseShader } from "./hlsl/parser";
import { TokenReader } from "./hlsl/tokenReader";
import { type Token, tokenize } from "./hlsl/tokens";
import type { PixelShader } from "./pixelShader";
import { fail } from "./shaderError";

// The Direct3D 9 effects of LuaSTGPlus and ExPlus, rewritten as the pixel shaders that the translator knows.

/** What the engine gives a variable with each semantic, as the name that it sets and a swizzle. */
const SEMANTICS = new Map([
  ["POSTEFFECTTEXTURE", ["screen_texture", ""]],
  ["SCREENSIZE", ["screen_texture_size", ".zwxy"]],
  ["VIEWPORT", ["viewport", ""]],
]);
const ADDRESS_MODES = new Map(Object.entries({ WRAP: 0, CLAMP: 1, BORDER: 2 }));
const LINEAR = 4;
const IS_SET = "effect_is_set_";
const GIVEN = "effect_given_";

export function isEffect(tokens: readonly Token[]): boolean {
  return tokens.some(({ text }, i) => text === "technique" && /^(\w+|[{<])$/.test(tokens[i + 1].text));
}

export function translateEffect(tokens: readonly Token[]): PixelShader {
  const effect = new Effect();
  const reader = new TokenReader(tokens);
  while (reader.peek().kind !== "end") effect.add(readDefinition(reader));
  const shader = generateShader(parseShader(effect.finish(reader.peek())));
  const { variables, textures } = shader;
  const publicName = (name: string): string => effect.publicNames.get(name) ?? name;
  return {
    ...shader,
    variables: variables.map((variable) => ({
      ...variable,
      name: publicName(variable.name),
      isSetOffset: variables.find(({ name }) => name === IS_SET + variable.name)?.offset,
    })),
    textures: textures.map((texture) => ({ ...texture, name: publicName(texture.name) })),
    samplers: [...effect.samplers.values()].map(({ mode }) => mode),
  };
}

class Effect {
  /** What scripts and the engine call each uniform. */
  readonly publicNames = new Map<string, string>();
  readonly samplers = new Map<string, { texture: string; mode: number }>();
  private readonly tokens: Token[] = [];
  private entry: string | undefined;

  add(definition: Token[]): void {
    const [first, ...rest] = definition;
    const nameEnd = definition.findIndex(({ text }) => /^[:<=;({]$/.test(text));
    if (first.text === "uniform") this.add(rest);
    else if (first.text === "technique") this.addTechnique(definition);
    else if (/^sampler(2D)?$/.test(first.text)) this.addSampler(definition);
    else if (nameEnd < 2 || /^(static|typedef|struct)$/.test(first.text) || definition[nameEnd].text === "(")
      this.tokens.push(...definition);
    else this.addVariable(definition.slice(0, nameEnd), definition.slice(nameEnd));
  }

  /** The shader's tokens, with Direct3D 9's entry point, sampling and semantics respelled. */
  finish(end: Token): Token[] {
    const { tokens, entry } = this;
    const result: Token[] = [];
    const resultType = tokens[tokens.findIndex(({ text }) => text === entry) - 1]?.text;
    let struct: string | undefined;
    for (const [i, token] of tokens.entries()) {
      const [before, after] = [tokens[i - 1]?.text, tokens[i + 1]?.text];
      let { text } = token;
      if (text === "struct" || text === "}") struct = text === "struct" ? after : undefined;
      // A colour that comes in is the vertex's.
      const isOutput = tokens[i - 2]?.text === ")" || tokens[i - 4]?.text === "out" || struct === resultType;
      if (text === entry) text = "main";
      else if (text === "tex2D" && after === "(") text = `${this.textureOf(tokens[i + 2] ?? end)}.Sample`;
      else if (before === ":" && /^(POSITION0?|VPOS)$/.test(text)) text = "SV_Position";
      else if (before === ":" && /^COLOR0?$/.test(text) && isOutput) text = "SV_Target";
      result.push(...(text === token.text ? [token] : written(token, text)));
    }
    return [...result, end];
  }

  private textureOf(sampler: Token): string {
    return (
      this.samplers.get(sampler.text)?.texture ??
      fail(sampler, "tex2D needs one of the effect's own samplers")
    );
  }

  /** The engines run only the first technique. */
  private addTechnique(definition: Token[]): void {
    if (this.entry) return;
    const entries = [...textOf(definition).matchAll(/\bPixelShader = compile \w+ (\w+) \( \)/gi)];
    if (entries.length !== 1)
      fail(definition[0], "only a technique of one pass, with a pixel shader, can be translated");
    this.entry = entries[0][1];
  }

  private addSampler(definition: Token[]): void {
    const [first, { text: name }] = definition;
    const states = textOf(definition);
    const state = (key: string): string | undefined =>
      new RegExp(`\\b${key} = (?:[<(] )?(\\w+)`, "i").exec(states)?.[1];
    const texture = state("texture") ?? fail(first, `the sampler '${name}' has no texture`);
    const address = state("AddressU")?.toUpperCase() ?? "WRAP";
    const mode =
      ADDRESS_MODES.get(address) ?? fail(first, `the address mode ${address} cannot be translated`);
    // Without a filter of its own, a sampler keeps the engine's.
    const isLinear = /LINEAR|ANISOTROPIC/i.test(state("(?:Mag)?Filter") ?? "LINEAR");
    this.tokens.push(...written(first, `SamplerState ${name} : register(s${this.samplers.size});`));
    this.samplers.set(name, { texture, mode: mode + (isLinear ? LINEAR : 0) });
  }

  /** `head` ends with its type and name, and `tail` has its semantic, annotations and value. */
  private addVariable(head: Token[], tail: Token[]): void {
    const [type, { text: name }] = head.slice(-2);
    const [builtIn, swizzle = ""] = (tail[0].text === ":" && SEMANTICS.get(tail[1].text.toUpperCase())) || [];
    const annotations = /^(?:: \w+ )?<(.*?)>/.exec(textOf(tail))?.[1];
    const publicName = builtIn ?? /\bbinding = "(.*?)"/.exec(annotations ?? "")?.[1];
    const closer = annotations === undefined ? -1 : tail.findIndex(({ text }) => text[0] === ">");
    const equals = tail.findIndex(({ text }, i) => i >= closer && text.endsWith("="));
    const value = equals < 0 ? [] : tail.slice(equals + 1, -1);
    const write = (text: string): number => this.tokens.push(...written(type, text));

    if (/^texture(2D)?$/i.test(type.text)) {
      write(`Texture2D ${name};`);
      if (publicName) this.publicNames.set(name, publicName);
    } else if (!publicName) {
      write("static");
      this.tokens.push(...head);
      if (equals >= 0) write("=");
      this.tokens.push(...value);
      write(";");
    } else {
      // It has the value in its declaration until a script sets it.
      const given = GIVEN + name;
      this.publicNames.set(given, publicName);
      write(`${type.text} ${given}; float ${IS_SET}${given}; static ${type.text} effect_initial_${name} =`);
      this.tokens.push(...(value.length > 0 ? value : written(type, "0")));
      write(
        `; static ${type.text} ${name} = ${IS_SET}${given} > 0 ? ${given}${swizzle} : effect_initial_${name};`,
      );
    }
  }
}

/** Up to a semicolon, or to the brace that ends a function or technique. */
function readDefinition(reader: TokenReader): Token[] {
  const tokens: Token[] = [];
  for (let depth = 0, isAnnotation = false; ;) {
    const token = reader.next();
    tokens.push(token);
    const { text } = token;
    if (text === "{") depth++;
    if (text === "}") depth--;
    if (depth > 0) continue;
    if (text === "<" && !tokens.some((each) => each.text === "=")) isAnnotation = true;
    else if (text[0] === ">") isAnnotation = false;
    else if (text === ";" ? !isAnnotation : text === "}" && !reader.at(";")) return tokens;
  }
}

function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(" ");
}

/** Tokens of our own, which errors blame on the place of another. */
function written({ file, line }: Token, text: string): Token[] {
  return tokenize(file, text).flatMap((tokens) => tokens.map((token) => ({ ...token, line })));
}
