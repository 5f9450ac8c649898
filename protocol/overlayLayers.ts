// Free of DOM, since the extension imports it too.
import { t } from "../l10n";

/** What can be switched on over the picture, with its name and the path of its icon. */
export const LAYERS = {
  hitboxes: { title: () => t`Hitboxes`, icon: "M9.5 6a3.5 3.5 0 1 0-3.5 3.5M6.5 6.5h7v7h-7z" },
  velocities: {
    title: () => t`Velocities`,
    icon: "M4.5 11.5L13 3M8.5 3H13v4.5M3.5 12a.5.5 0 1 0 1 0a.5.5 0 1 0-1 0",
  },
  bounds: {
    title: () => t`Bounds`,
    icon: "M2.5 5V2.5H5M11 2.5h2.5V5M13.5 11v2.5H11M5 13.5H2.5V11M6 6h4v4H6z",
  },
  grid: { title: () => t`Coordinate grid`, icon: "M2.5 6h11M2.5 10h11M6 2.5v11M10 2.5v11" },
  path: {
    title: () => t`Path of the selection`,
    icon: "M2.5 13c5 0 2-9 8-9M11 4a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0",
  },
  future: {
    title: () => t`Paths of all bullets in the next second, while paused`,
    icon: "M8 2.5v11M7 2.5C4.5 5 3 8 2.5 12M9 2.5c2.5 2.5 4 5.5 4.5 9.5",
  },
  spawns: {
    title: () => t`Highlight the objects that the cursor's line spawned`,
    icon: "M6 8a2 2 0 1 0 4 0a2 2 0 1 0-4 0M8 2v1.5M8 12.5V14M2 8h1.5M12.5 8H14M3.8 3.8l1 1M11.2 11.2l1 1M3.8 12.2l1-1M11.2 4.8l1-1",
  },
} as const;

export type Layer = keyof typeof LAYERS;

/** By collision group. They are bright enough for a dimmed picture, and dark enough for a light theme. */
export const GROUP_COLORS = [
  "#9aa4b2",
  "#ff5c7a",
  "#ffa23e",
  "#3db4ff",
  "#3ddc84",
  "#d678ff",
  "#e6cf2e",
  "#22d3c5",
  "#8c8cff",
  "#a5d63c",
  "#ff7ac8",
  "#c99a6b",
  "#6fb0a6",
  "#f07f5a",
  "#7fa3d9",
  "#b9a0d6",
  "#e0607e",
  "#d9a441",
  "#4fb3d9",
  "#5cbf7a",
  "#b07fe0",
  "#b8b84a",
  "#d98cb3",
  "#8fa88a",
];
