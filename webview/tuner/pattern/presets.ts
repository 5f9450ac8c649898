import { t } from "../../../l10n";
import { parseCell, parseInitial } from "./cellText";
import { DEFAULT_PREVIEW, type Pattern } from "./pattern";

interface Preset extends Pick<Pattern, "columns" | "rows"> {
  title(): string;
}

/** Starting points, written as the grid shows them: a row's name, its initial value, and its cells. */
export const PRESETS: Readonly<Record<string, Preset>> = {
  Rings: preset(
    () => t`Rings`,
    ["waves", "ring"],
    "s_n      |      | INFINITE | 36",
    "s_dt     |      | 20       | 0",
    "a        | -90  | 5        | range_before(0, 360)",
    "v        | 1.8  | 0        | 0",
    "style    | rice | 0        | 0",
    "color    | 1    | 1        | 0",
    "s_script |      | follow() | 0",
  ),
  Spiral: preset(
    () => t`Spiral`,
    ["steps", "arms"],
    "s_n      |       | INFINITE | 5",
    "s_dt     |       | 2.5      | 0",
    "a        | 0     | 9        | range_before(0, 360)",
    "v        | 2     | 0        | 0",
    "style    | arrow | 0        | 0",
    "color    | 6     | 0        | 1",
    "s_script |       | follow() | 0",
  ),
  "Aimed fans": preset(
    () => t`Aimed fans`,
    ["volleys", "burst", "fan"],
    "s_n      |       | INFINITE        | 6    | 7",
    "s_dt     |       | 60              | 3    | 0",
    "a        | 0     | 0               | 0    | range(-45, 45)",
    "v        | 1.6   | 0               | 0.25 | 0",
    "style    | kunai | 0               | 0    | 0",
    "color    | 12    | 0               | 0.5  | 0",
    "s_script |       | follow(), aim() | 0    | 0",
  ),
  Rose: preset(
    () => t`Rose`,
    ["blooms", "petals", "sides", "edge"],
    "s_n         |      | INFINITE | 6                    | 2         | 11",
    "s_dt        |      | 50       | 0                    | 0         | 0",
    "a           | 90   | 30       | range_before(0, 360) | 0         | add(side, i_)",
    "side        | 3    | 0        | 0                    | mirror()  | 0",
    "v           | 3.4  | 0        | 0                    | 0         | -0.14",
    "final_v     | 1.25 | 0        | 0                    | 0         | -0.05",
    "ramp        | 40   | 0        | 0                    | 0         | 0",
    "style       | rice | 0        | 0                    | 0         | 0",
    "color       | 12   | -1       | 0                    | 0         | 0.15",
    "s_script    |      | follow() | 0                    | 0         | 0",
  ),
  Whirlpool: preset(
    () => t`Whirlpool`,
    ["waves", "ring"],
    "s_n         |      | INFINITE | 20",
    "s_dt        |      | 12       | 0",
    "a           | 0    | 0        | range_before(0, 360)",
    "r           | 30   | 0        | 0",
    "v           | 1.7  | 0        | 0",
    "turn        | 0.9  | 0        | 0",
    "turn_frames | 100  | 0        | 0",
    "style       | star | 0        | 0",
    "color       | 7    | 0.25     | 0",
    "s_script    |      | follow() | polar_vec()",
  ),
  Rain: preset(
    () => t`Rain`,
    ["drops"],
    "s_n      |       | INFINITE",
    "s_dt     |       | 0.7",
    "x        | 0     | random(-192, 192)",
    "y        | 224   | 0",
    "a        | -100  | random(-3, 3)",
    "v        | 2     | random(0, 1.5)",
    "style    | shard | 0",
    "color    | 7     | random(0, 2)",
  ),
};

export function fromPreset(name: string, preview = DEFAULT_PREVIEW): Pattern {
  const { columns, rows } = PRESETS[name];
  return { version: 1, columns, rows, preview };
}

function preset(title: () => string, columns: string[], ...lines: string[]): Preset {
  const rows = lines.map((line) => {
    const [name, initial, ...cells] = line.split("|");
    return { name: name.trim(), initial: parseInitial(initial, name.trim()), cells: cells.map(parseCell) };
  });
  return { title, columns, rows };
}
