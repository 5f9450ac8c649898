import { t } from "../../../l10n";

interface KnownRow {
  meaning(): string;
  initial?: number | string;
  /** How much one step of a drag, or one press of an arrow key, changes its numbers. */
  step?: number;
}

/** The rows that a bullet reads. */
export const KNOWN_ROWS: ReadonlyMap<string, KnownRow> = new Map([
  ["s_n", { meaning: () => t`How many times each column repeats`, step: 1 }],
  ["s_dt", { meaning: () => t`Frames between repeats, which may be a fraction`, step: 0.5 }],
  ["s_t", { meaning: () => t`Each column's clock at its start: -30 waits 30 frames`, step: 1 }],
  ["x", { meaning: () => t`Where the bullet starts`, initial: 0, step: 1 }],
  ["y", { meaning: () => t`Where the bullet starts`, initial: 0, step: 1 }],
  ["a", { meaning: () => t`Direction, in degrees`, initial: -90, step: 0.5 }],
  ["v", { meaning: () => t`Speed`, initial: 2, step: 0.02 }],
  ["style", { meaning: () => t`The bullet's shape, such as ball, rice, kunai or star`, initial: "ball" }],
  [
    "color",
    { meaning: () => t`A colour's name, or a number that cycles through 12 hues`, initial: 1, step: 0.25 },
  ],
  ["final_v", { meaning: () => t`The speed reached after ramp frames`, initial: 1, step: 0.02 }],
  ["ramp", { meaning: () => t`Frames taken to reach final_v`, initial: 30, step: 1 }],
  ["turn", { meaning: () => t`Degrees a frame by which the direction changes`, initial: 0, step: 0.02 }],
  ["turn_frames", { meaning: () => t`How long the bullet turns for`, initial: 60, step: 1 }],
  ["spin", { meaning: () => t`Degrees a frame by which the sprite rotates`, initial: 3, step: 0.1 }],
  ["r", { meaning: () => t`A radius, for the script polar_vec`, initial: 0, step: 1 }],
  ["s_script", { meaning: () => t`Scripts that name what they change, run after the other cells` }],
]);
