import type { Color, ColorInformation, ColorPresentation, Range } from "vscode-languageserver";
import { isAssigned } from "../source/names";
import type { Script } from "../workspace";
import { bulletCodeOf, bulletsOf } from "./bullets";
import { channelsOf } from "./spritePictures";

export function documentColours(script: Script): ColorInformation[] {
  return [...engineColours(script), ...bulletColours(script)];
}

/** The swatches of THlib's `COLOR_RED`, and of a sketch's `"red"`. */
function bulletColours({ project, file }: Script): ColorInformation[] {
  const bullets = bulletsOf(project);
  const names = bullets.colours.flatMap((code) => file.usesOf(code)).filter((name) => !isAssigned(name));
  const strings = (project.isSketch ? file.index.strings : []).filter(
    (literal) =>
      bullets.colours.includes(bulletCodeOf(literal)) &&
      project.expectations
        .of(literal)
        .some(({ meaning }) => meaning.is === "oneOf" && meaning.values.includes(literal.value)),
  );
  return [...names, ...strings].flatMap((value) => {
    const rgb = bullets.rgbOf(bulletCodeOf(value));
    const [red, green, blue] = channelsOf(rgb ?? 0).map((channel) => channel / 255);
    return rgb === undefined ? [] : { range: file.rangeOf(value), color: { red, green, blue, alpha: 1 } };
  });
}

/** The swatches of `Color(0xAARRGGBB)` and `Color(a, r, g, b)`, which span the arguments. */
function engineColours({ project, file }: Script): ColorInformation[] {
  return ["Color", ...file.aliasesOf("Color")]
    .flatMap((name) => file.callsTo(name))
    .flatMap((call) => {
      const numbers = call.arguments.flatMap((value) => (value.kind === "number" ? value.value : []));
      if (numbers.length !== call.arguments.length || project.calls.symbolOf(call)?.fullName !== "lstg.Color")
        return [];
      const channels =
        numbers.length === 1 ? [24, 16, 8, 0].map((shift) => (numbers[0] >>> shift) & 255) : numbers;
      if (channels.length !== 4) return [];
      const [alpha, red, green, blue] = channels.map((channel) => Math.min(channel, 255) / 255);
      const span = { start: call.arguments[0].start, end: call.arguments[numbers.length - 1].end };
      return { range: file.rangeOf(span), color: { red, green, blue, alpha } };
    });
}

/** The form that is already there comes first. A bullet's colour becomes the nearest that there is. */
export function colourPresentations(
  { project, file }: Script,
  { alpha, red, green, blue }: Color,
  range: Range,
): ColorPresentation[] {
  const channels = [alpha, red, green, blue].map((channel) => Math.round(channel * 255));
  const packed = `0x${channels.map((channel) => channel.toString(16).padStart(2, "0").toUpperCase()).join("")}`;
  const written = file.text.slice(file.offsetAt(range.start), file.offsetAt(range.end));
  const bullets = bulletsOf(project);
  const distanceTo = (colour: string): number =>
    Math.hypot(
      ...channelsOf(bullets.rgbOf(colour) ?? 0).map((channel, index) => channel - channels[index + 1]),
    );
  const labels = bullets.colours.includes(written.replaceAll("'", '"'))
    ? bullets.colours.toSorted((a, b) => distanceTo(a) - distanceTo(b)).slice(0, 1)
    : written.includes(",")
      ? [channels.join(", "), packed]
      : [packed, channels.join(", ")];
  return labels.map((label) => ({ label, textEdit: { range, newText: label } }));
}
