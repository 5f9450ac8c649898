// A flavour is an engine and, for Sub, a version. Only this file compares them.

import type { Flavour, FlavourFamily, FlavourRange } from "../types";

export type Version = readonly [major: number, minor: number, patch: number];

/** Each unbroken run of Sub's version numbers. */
const SUB_SERIES: readonly (readonly [minor: number, firstPatch: number, lastPatch: number])[] = [
  [15, 0, 8],
  [16, 0, 1],
  [17, 0, 4],
  [18, 0, 12],
  [19, 0, 7],
  [19, 100, 108],
  [19, 200, 202],
  [20, 0, 16],
  [21, 0, 24],
  [21, 100, 129],
];

/** The newest first. */
export const SUB_RELEASES: readonly string[] = SUB_SERIES.flatMap(([minor, first, last]) =>
  Array.from({ length: last - first + 1 }, (_, i) => `0.${minor}.${first + i}`),
).reverse();
export const NEWEST_SUB = SUB_RELEASES[0];
/** The same as flavours. */
export const SUBS = SUB_RELEASES.map((release): Flavour =>
  release === NEWEST_SUB ? "sub" : `sub@${release}`,
);
export const OLDEST_SUB = SUB_RELEASES[SUB_RELEASES.length - 1];

interface Family {
  name: string;
  /** What the engine tells scripts. Absent if they have no way to ask. */
  version?: string;
  /** For a fork of Sub, the version that it has all of unless a range names the fork. */
  forkOf?: string;
}

const FAMILIES: Readonly<Record<FlavourFamily, Family>> = {
  sub: { name: "LuaSTG Sub", version: NEWEST_SUB },
  evo: { name: "LuaSTG Evo", version: "0.3.2", forkOf: "0.20.14" },
  flux: { name: "LuaSTG Flux", version: "0.1.0", forkOf: "0.21.112" },
  x: { name: "LuaSTG-x" },
  explus: { name: "LuaSTG ExPlus" },
  plus: { name: "LuaSTGPlus" },
};

export const FLAVOUR_FAMILIES = Object.keys(FAMILIES) as readonly FlavourFamily[];

/** A flavour as users write it, such as `evo` or `sub@0.20`. Absent if there is none such. */
export function parseFlavour(text: string): Flavour | undefined {
  const family = FLAVOUR_FAMILIES.find((name) => name === text);
  if (family) return family;
  const written = /^sub@v?(\d+\.\d+(?:\.\d+)?)$/.exec(text)?.[1];
  if (written === undefined) return undefined;
  const version = toVersion(written).join(".");
  const isKnown = compareVersions(version, OLDEST_SUB) >= 0 && compareVersions(version, NEWEST_SUB) <= 0;
  return isKnown ? `sub@${version}` : undefined;
}

/** The release that a version of Sub behaves as, even if it is older or newer than all that we know. */
export function nearestSub(version: string): Flavour {
  return SUBS[SUB_RELEASES.findIndex((known) => compareVersions(known, version) <= 0)] ?? `sub@${OLDEST_SUB}`;
}

/** With its version written out, so that it means the same to a later release. */
export function resolveFlavour(flavour: Flavour): Flavour {
  return flavour === "sub" ? `sub@${NEWEST_SUB}` : flavour;
}

export function familyOf(flavour: Flavour): FlavourFamily {
  return flavour.split("@")[0] as FlavourFamily;
}

/** Such as "LuaSTG Sub", whatever the version. */
export function familyName(flavour: Flavour): string {
  return FAMILIES[familyOf(flavour)].name;
}

/** Such as "LuaSTG Sub 0.20.14". */
export function flavourName(flavour: Flavour): string {
  return [familyName(flavour), ...flavour.split("@").slice(1)].join(" ");
}

/** The version that the engine tells scripts. */
export function versionOf(flavour: Flavour): Version | undefined {
  const version = flavour.split("@").at(1) ?? FAMILIES[familyOf(flavour)].version;
  return version === undefined ? undefined : toVersion(version);
}

function compareVersions(a: string, b: string): number {
  const [first, second] = [toVersion(a), toVersion(b)];
  return first[0] - second[0] || first[1] - second[1] || first[2] - second[2];
}

/** The engines that a flavour grew out of. */
export function ancestorsOf(flavour: Flavour): Flavour[] {
  const family = familyOf(flavour);
  const version = subVersionOf(flavour);
  if (version === undefined) return family === "plus" ? [] : ["plus"];
  return ["plus", "explus", ...SUBS.slice(SUB_RELEASES.indexOf(version) + 1)];
}

/** Whether a flavour has an entry of the catalog. */
export function isIn(
  flavour: Flavour,
  { flavours }: object & { flavours?: readonly FlavourRange[] },
): boolean {
  if (!flavours) return true;
  const family = familyOf(flavour);
  if (flavours.some((range) => range === `!${family}`)) return false;
  if (flavours.includes(family)) return true;
  const version = subVersionOf(flavour);
  return version !== undefined && flavours.some((range) => includesSub(range, version));
}

/** A range of Sub has the versions from `from`, and before `before`. */
export interface Bounds {
  from?: string;
  before?: string;
}

/** Absent for a range that is not of Sub. */
function boundsOf(range: FlavourRange): Bounds | undefined {
  const match = /^sub(?:>=([\d.]+))?(?:<([\d.]+))?$/.exec(range);
  return match ? { from: match[1], before: match[2] } : undefined;
}

/** The engines that have an entry: the ranges of Sub as they are written, and each other family that has it. */
export function enginesWith(flavours: readonly FlavourRange[]): (Bounds & { name: string })[] {
  const others = FLAVOUR_FAMILIES.filter((family) => family !== "sub" && isIn(family, { flavours }));
  return [
    ...flavours
      .flatMap((range) => boundsOf(range) ?? [])
      .map((bounds) => ({ name: familyName("sub"), ...bounds })),
    ...others.map((family) => ({ name: familyName(family) })),
  ];
}

/** For a fork, that of the Sub which it came from. */
function subVersionOf(flavour: Flavour): string | undefined {
  const family = familyOf(flavour);
  return family === "sub" ? (flavour.split("@").at(1) ?? NEWEST_SUB) : FAMILIES[family].forkOf;
}

function includesSub(range: FlavourRange, version: string): boolean {
  const bounds = boundsOf(range);
  if (!bounds) return false;
  const { from = version, before } = bounds;
  return (
    compareVersions(version, from) >= 0 && (before === undefined || compareVersions(version, before) < 0)
  );
}

function toVersion(text: string): Version {
  const [major, minor, patch = 0] = text.split(".").map(Number);
  return [major, minor, patch];
}
