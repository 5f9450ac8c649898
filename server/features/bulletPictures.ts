// Bullets in hovers, in completion and in the gallery.

import type { TextDocumentIdentifier, TextDocumentPositionParams } from "vscode-languageserver";
import { t } from "../../l10n";
import type { BulletChoice, BulletEdit, GalleryRow } from "../../protocol/bulletGallery";
import type { PicturedValue } from "../../protocol/languageServer";
import type { Expression, Span } from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { uniqueBy } from "../collections";
import type { Project } from "../inference/project";
import { shapesOf } from "../inference/types";
import { variablesVisibleAt } from "../source/definitions";
import type { SourceFile } from "../source/sourceFile";
import { firstFrom, nodeAt, parentOf } from "../source/tree";
import type { Script } from "../workspace";
import { bulletCodeOf, type Bullets, bulletsOf } from "./bullets";
import { pictureOfResource } from "./pictures";
import { type Cell, channelsOf, drawSprites } from "./spritePictures";
import type { Sprite } from "./sprites";
import type { Subject } from "./target";

/** In pixels. They keep a hover's picture well under the 100,000 characters at which VS Code cuts it off. */
const LARGE = 80;
const SMALL = 36;
/** The details of a completion item are 300 pixels wide. */
const MAX_COLUMNS = 6;
const MAX_COLOURS = 16;
const GALLERY_CELL = 64;

/** What a new bullet is given, by the name of the parameter. */
const DEFAULTS = new Map(
  Object.entries({ stay: "false", x: "0", y: "0", v: "2", speed: "2", angle: "-90", omiga: "0", omega: "0" }),
);

/**
 * Markdown for a bullet's style or colour, and nothing for any other subject.
 * @param node where it is written, since the argument beside it tells which bullet is meant
 */
export function describeBullet(project: Project, subject: Subject, node?: SyntaxNode): string | undefined {
  const code = codeOf(project, subject);
  if (code === undefined) return undefined;
  const bullets = bulletsOf(project);
  const pair = node && pairAround(bullets, node);
  if (bullets.isStyle(code)) return describeStyle(bullets, code, bulletCodeOf(pair?.colour));
  const rgb = bullets.colours.includes(code) ? bullets.rgbOf(code) : undefined;
  if (rgb === undefined) return undefined;
  return (
    (pair && describeStyle(bullets, bulletCodeOf(pair.style), code)) ||
    `![](${drawSprites(SMALL, SMALL / 2, [], channelsOf(rgb))})`
  );
}

/** Gives the `#rrggbb` of a subject that is a bullet's colour. */
export function swatchFinder(project: Project): (subject: Subject) => string | undefined {
  let bullets: Bullets | undefined;
  return (subject) => {
    const code = codeOf(project, subject);
    if (!code || !/^("|COLOR_)/.test(code)) return undefined;
    bullets ??= bulletsOf(project);
    const rgb = bullets.colours.includes(code) ? bullets.rgbOf(code) : undefined;
    return rgb === undefined ? undefined : `#${rgb.toString(16).padStart(6, "0")}`;
  };
}

function codeOf({ members }: Project, subject: Subject): string | undefined {
  if (subject.kind === "member") return members.areGlobals(subject.owner) ? subject.member.name : undefined;
  return subject.kind === "value" && subject.meaning.is === "oneOf" ? `"${subject.value}"` : undefined;
}

/** For a field of an Editor Sharp node: a `data:` address, if its value is a bullet style or a resource's name in quotes. */
export function valuePicture(
  { project }: Script,
  { value, color = "" }: PicturedValue & { textDocument: TextDocumentIdentifier },
): string {
  const name = /^(["'])(.*)\1$/.exec(value)?.[2];
  if (name !== undefined) {
    const resource = project.resources.principal(name);
    return /data:[^)]*/.exec((resource && pictureOfResource(project, resource)) ?? "")?.[0] ?? "";
  }
  const bullets = bulletsOf(project);
  // A colour that only a run would tell is shown as the first.
  const sprite = bullets.spriteOf(value, color) ?? bullets.spriteOf(value, "1");
  return (sprite && pictureAlone(sprite)) ?? "";
}

export function bulletGallery({ project }: Script): GalleryRow[] {
  const bullets = bulletsOf(project);
  const rows = bullets.styles().map((style) => {
    const sprites = bullets.colours.map((colour) => bullets.spriteOf(style, colour));
    return {
      style,
      note: sprites.some(Boolean) ? (hitboxText(sprites.find(Boolean)) ?? "") : t`No sprite was found`,
      bullets: bullets.colours.map((colour, index) => ({
        colour,
        picture: sprites[index] && pictureAlone(sprites[index]),
        rgb: bullets.rgbOf(colour),
      })),
    };
  });
  const isBlank = (row: GalleryRow): number => Number(!row.bullets.some(({ picture }) => picture));
  return rows.sort((a, b) => isBlank(a) - isBlank(b));
}

/** Changes the bullet at the cursor, or adds one: as two arguments inside a call, and as a whole call elsewhere. */
export function bulletEdit(
  script: Script,
  { position, style, colour }: BulletChoice & TextDocumentPositionParams,
): BulletEdit {
  const { project, file } = script;
  const offset = file.offsetAt(position);
  const bullets = bulletsOf(project);
  const edit = ({ start, end }: Span, snippet: string): BulletEdit => ({
    before: offset - start,
    after: end - offset,
    snippet,
  });
  const node = nodeAt(file.chunk, offset);
  const pair = pairAround(bullets, node);
  if (pair) {
    // A colour that is worked out is the author's code, and stays.
    const code = bulletCodeOf(pair.colour);
    if (pair.colour && !bullets.colours.includes(code) && pair.colour.kind !== "number")
      return edit(pair.style, style);
    const between =
      pair.colour && file.text.slice(pair.style.end, pair.colour.start).replace(/[\\$]/g, "\\$&");
    return edit(
      { start: pair.style.start, end: (pair.colour ?? pair.style).end },
      style + (between ?? ", ") + colour,
    );
  }
  const here = { start: offset, end: offset };
  const call = isInList(file, offset) ? undefined : callOfMaker(script, bullets.maker, offset);
  return edit(
    here,
    call ? `New(${[bullets.maker, style, colour, ...call].join(", ")})` : `${style}, ${colour}`,
  );
}

/** Whether the code before an offset ends in an opening bracket or a comma. */
function isInList({ text, comments }: SourceFile, offset: number): boolean {
  let end = text.slice(0, offset).trimEnd().length;
  for (const comment of comments.slice(0, firstFrom(comments, offset)).reverse())
    if (comment.end >= end) end = text.slice(0, comment.start).trimEnd().length;
  return /[(,{]/.test(text[end - 1] ?? "");
}

/** The arguments that the maker's `init` takes after the colour, as a snippet's placeholders. */
function callOfMaker(
  { project: { members }, file }: Script,
  maker: string,
  offset: number,
): string[] | undefined {
  const [init] = shapesOf(members.typeOf(members.typeOf(members.globals, maker), "init"), "closure");
  const hasSelf = variablesVisibleAt(file, offset).has("self");
  return init?.node.parameters.slice(3).map(({ name }, index) => {
    const value = hasSelf && (name === "x" || name === "y") ? `self.${name}` : (DEFAULTS.get(name) ?? "nil");
    return `\${${index + 1}:${value}}`;
  });
}

/** The style that a node is, or that it follows as its colour. */
function pairAround(
  bullets: Bullets,
  node: SyntaxNode,
): { style: Expression; colour?: Expression } | undefined {
  const call = parentOf(node);
  const values = call?.kind === "call" ? call.arguments : [];
  const at = values.findIndex(
    (value, index) => bullets.isStyle(bulletCodeOf(value)) && (value === node || values[index + 1] === node),
  );
  if (at < 0) return undefined;
  const colour = values.at(at + 1);
  return { style: values[at], colour: colour?.kind === "invalidExpression" ? undefined : colour };
}

/** One bullet with its hitbox, and beside it the style in each of its colours. */
function describeStyle(bullets: Bullets, style: string, colour: string): string | undefined {
  const sprites = bullets.colours
    .slice(0, MAX_COLOURS)
    .flatMap((each) => bullets.spriteOf(style, each) ?? []);
  const chosen = (colour && bullets.spriteOf(style, colour)) || sprites.at(0);
  if (!chosen?.pixels) return hitboxText(chosen);
  const distinct = uniqueBy(sprites, ({ rect, tint }) => `${rect.x} ${rect.y} ${tint}`);
  const rows = Math.max(2, Math.ceil(distinct.length / MAX_COLUMNS));
  const columns = Math.ceil(distinct.length / rows);
  const height = Math.max(LARGE, SMALL * rows);
  const cells = distinct.map((sprite, index): Cell => ({
    sprite,
    x: LARGE + SMALL * (index % columns),
    y: SMALL * Math.floor(index / columns),
    side: SMALL,
    zoom: 2,
  }));
  cells.push({ sprite: chosen, x: 0, y: (height - LARGE) / 2, side: LARGE, zoom: 4, showsHitbox: true });
  return `![](${drawSprites(LARGE + SMALL * columns, height, cells)})\n\n${hitboxText(chosen) ?? ""}`.trim();
}

function pictureAlone(sprite: Sprite): string | undefined {
  return (
    sprite.pixels &&
    drawSprites(GALLERY_CELL, GALLERY_CELL, [{ sprite, x: 0, y: 0, side: GALLERY_CELL, zoom: 3 }])
  );
}

function hitboxText(sprite: Sprite | undefined): string | undefined {
  if (!sprite?.hitbox) return undefined;
  const { a, b, isRect } = sprite.hitbox;
  if (isRect) return t`Hitbox: a rectangle of ${2 * a} × ${2 * b}`;
  return a === b ? t`Hitbox: a circle of radius ${a}` : t`Hitbox: an ellipse of ${2 * a} × ${2 * b}`;
}
