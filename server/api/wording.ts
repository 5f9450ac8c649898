import { t } from "../../l10n";
import { enginesWith } from "../../runtime/catalog/flavours/flavour";
import type { FlavourRange, Meaning, ResourceKind } from "../../runtime/catalog/types";

export function resourceNoun(kind: ResourceKind): string {
  return {
    texture: t`texture`,
    sprite: t`sprite`,
    animation: t`animation`,
    music: t`music`,
    sound: t`sound`,
    particles: t`particle system`,
    bitmapFont: t`bitmap font`,
    vectorFont: t`vector font`,
    shader: t`shader`,
    model: t`model`,
  }[kind];
}

export function unitText(unit: Extract<Meaning, { is: "unit" }>["unit"]): string {
  return {
    degrees: t`in degrees`,
    radians: t`in radians`,
    frames: t`in frames`,
    seconds: t`in seconds`,
    pixels: t`in pixels`,
  }[unit];
}

/** A type keeps its Lua name in every language. */
export function valueOfType(type: string): string {
  if (type === "nil") return type;
  return type === "integer" ? t`an ${type}` : t`a ${type}`;
}

/** The engines that a catalog entry is in, each in words. */
export function describeFlavours(flavours: readonly FlavourRange[]): string[] {
  return enginesWith(flavours).map(({ name, from, before }) => {
    if (from && before) return t`${name} from ${from} and before ${before}`;
    if (from) return t`${name} from ${from}`;
    return before ? t`${name} before ${before}` : name;
  });
}
