// The styles and colours of bullets: those of the project's THlib, or of the core scripts in a sketch.

import type { Expression } from "../../runtime/lua/syntax/ast";
import { memoize } from "../collections";
import { coreScriptPath } from "../files/coreScripts";
import type { Constant } from "../inference/constants";
import type { Project } from "../inference/project";
import { shapesOf } from "../inference/types";
import { accessOf } from "../source/names";
import type { SourceFile } from "../source/sourceFile";
import { fileOf } from "../source/tree";
import { averageColourOf } from "./spritePictures";
import { type Sprite, Sprites } from "./sprites";

/** Styles and colours are known by the code that names them, such as `grain_a` or `"rice"`. */
export interface Bullets {
  /** The class that makes one. */
  maker: string;
  colours: string[];
  styles(): string[];
  isStyle(code: string): boolean;
  /** As 0xRRGGBB. */
  rgbOf(colour: string): number | undefined;
  /** The colour may be a number too. */
  spriteOf(style: string, colour: string): Sprite | undefined;
}

/** THlib's own, in the order of their numbers. */
const USUAL_COLOURS = new Map(
  Object.entries({
    COLOR_DEEP_RED: 0x981018,
    COLOR_RED: 0xf02028,
    COLOR_DEEP_PURPLE: 0x801898,
    COLOR_PURPLE: 0xe030e8,
    COLOR_DEEP_BLUE: 0x1818a0,
    COLOR_BLUE: 0x2840f8,
    COLOR_ROYAL_BLUE: 0x1890b8,
    COLOR_CYAN: 0x28e0e8,
    COLOR_DEEP_GREEN: 0x109040,
    COLOR_GREEN: 0x28e050,
    COLOR_CHARTREUSE: 0x98e020,
    COLOR_YELLOW: 0xc8c818,
    COLOR_GOLDEN_YELLOW: 0xf8d820,
    COLOR_ORANGE: 0xf88818,
    COLOR_DEEP_GRAY: 0x606068,
    COLOR_GRAY: 0xc8c8d0,
  }),
);

/** The colours that a game has added, by the script that defines them. Finding one takes decoding a picture. */
const addedColoursIn = memoize((_: SourceFile) => new Map<string, number | undefined>());

export function bulletsOf(project: Project): Bullets {
  const art = project.files.get(coreScriptPath("lstg.core.art"));
  return art ? sketchBullets(project, art) : thlibBullets(project);
}

/** The code of a value that may be a style or a colour. */
export function bulletCodeOf(value: Expression | undefined): string {
  if (value?.kind === "string") return `"${value.value}"`;
  if (value?.kind === "number") return String(value.value);
  return value?.kind === "name" && !value.variable ? value.name : "";
}

function thlibBullets(project: Project): Bullets {
  const { constants, members, thlib } = project;
  const sprites = new Sprites(project);
  const numberOf = (code: string): Constant =>
    Number(code) || constants.valueOf(members.global(code).definitions.at(0)?.value);
  const usual = [...USUAL_COLOURS.keys()];
  const [home] = usual.flatMap((name) => members.global(name).definitions.map(({ node }) => fileOf(node)));
  const own = [...(home?.index.globalWrites.keys() ?? [])].filter(
    (name) => name.startsWith("COLOR_") && Number.isInteger(numberOf(name)),
  );
  const spriteOf = (style: string, colour: string): Sprite | undefined => {
    const name = spriteNameOf(project, style, numberOf(colour));
    return typeof name === "string" ? sprites.named(name) : undefined;
  };
  const addedRgbOf = (colour: string): number | undefined => {
    const known = addedColoursIn(home);
    if (!known.has(colour))
      known.set(colour, averageColourOf(spriteOf(thlib.bulletStyles()[0] ?? "", colour)));
    return known.get(colour);
  };
  return {
    maker: "straight",
    // A mod's THlib may not be there to read.
    colours: home || project.isComplete ? own : usual,
    styles: () => thlib.bulletStyles(),
    isStyle: (code) =>
      shapesOf(members.typeOf(members.globals, code), "table").some((table) => thlib.isBulletStyle(table)),
    rgbOf: (colour) => USUAL_COLOURS.get(colour) ?? (own.includes(colour) ? addedRgbOf(colour) : undefined),
    spriteOf,
  };
}

/** A style of THlib is a class whose `init` chooses `self.img` by the colour's number. */
function spriteNameOf({ constants, members }: Project, style: string, colour: Constant): Constant {
  const init = shapesOf(members.typeOf(members.typeOf(members.globals, style), "init"), "closure").at(
    -1,
  )?.node;
  for (const statement of init?.body.statements ?? []) {
    if (!init || statement.kind !== "assignment") continue;
    const at = statement.targets.findIndex((target) => accessOf(target)?.key.name === "img");
    if (at >= 0)
      return constants.valueOf(statement.values[at], { values: new Map([[init.parameters[1], colour]]) });
  }
  return undefined;
}

function sketchBullets(project: Project, art: SourceFile): Bullets {
  const valueOf = (name: string): Expression | undefined =>
    [...art.index.variables.keys()].find((variable) => variable.name === name)?.initializer;
  const pairsIn = (table: Expression | undefined): Map<string, number> =>
    new Map(
      (table?.kind === "table" ? table.fields : []).map(({ value }) => {
        const [name, number] =
          value.kind === "table" ? value.fields.map((field) => bulletCodeOf(field.value)) : [];
        return [name, Number(number)];
      }),
    );
  const [colours, styles] = [pairsIn(valueOf("COLORS")), pairsIn(valueOf("STYLES"))];
  const sprites = new Sprites(project);
  return {
    maker: "bullet",
    colours: [...colours.keys()],
    styles: () => [...styles.keys()],
    isStyle: (code) => styles.has(code),
    rgbOf: (colour) => colours.get(colour),
    spriteOf(style, colour) {
      const sprite = sprites.named(`${style}_${colour}`.replaceAll('"', ""));
      return (
        sprite && {
          ...sprite,
          tint: colours.get(colour),
          scale: Number(bulletCodeOf(valueOf("UNITS_PER_PIXEL"))),
        }
      );
    },
  };
}
