import type { Color, ColorInformation, ColorPresentation, Range } from "vscode-languageserver";
import type { Script } from "../workspace";

/** The swatches of `Color(0xAARRGGBB)` and `Color(a, r, g, b)`, which span the arguments. */
export function documentColours({ project, file }: Script): ColorInformation[] {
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

/** The form that is already there comes first. */
export function colourPresentations(
  { file }: Script,
  { alpha, red, green, blue }: Color,
  range: Range,
): ColorPresentation[] {
  const channels = [alpha, red, green, blue].map((channel) => Math.round(channel * 255));
  const packed = `0x${channels.map((channel) => channel.toString(16).padStart(2, "0").toUpperCase()).join("")}`;
  const isListed = file.text.slice(file.offsetAt(range.start), file.offsetAt(range.end)).includes(",");
  return (isListed ? [channels.join(", "), packed] : [packed, channels.join(", ")]).map((label) => ({
    label,
    textEdit: { range, newText: label },
  }));
}
