import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { CHROMIUM_ADVICE, findChromium, findProgram } from "../../host/browser/chromium";
import { succeeds } from "./commands";

/** Holds the programs that we install for the user alone. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "luastg-ide");

interface SystemPackage {
  isPresent(): boolean;
  apt: string[];
  brew?: string[];
  advice: string;
}

const PACKAGES: SystemPackage[] = [
  {
    isPresent: () => findProgram("luajit") !== undefined,
    apt: ["luajit"],
    brew: ["luajit"],
    advice: "Install LuaJIT 2.1 and put `luajit` on the PATH. On Windows: winget install DEVCOM.LuaJIT",
  },
  {
    isPresent: () => findChromium() !== undefined,
    apt: ["chromium-headless-shell"],
    advice: CHROMIUM_ADVICE,
  },
  {
    isPresent: () =>
      process.platform !== "linux" || Boolean(spawnSync("fc-list", [":lang=zh"]).stdout?.length),
    apt: ["fontconfig", "fonts-noto-cjk"],
    advice: "Install fontconfig and a font with Chinese characters, such as Noto Sans CJK.",
  },
];

/** Installs what the tests need of the system, or throws with what to install by hand. */
export function ensureSystemPackages(packages = PACKAGES): void {
  const missing = packages.filter(({ isPresent }) => !isPresent());
  if (missing.length === 0) return;

  const fromBrew = missing.flatMap(({ brew }) => brew ?? []);
  if (findProgram("apt-get")) installWithApt(missing.flatMap(({ apt }) => apt));
  else if (findProgram("brew") && fromBrew.length) succeeds("brew", ["install", ...fromBrew]);

  const advice = missing.filter(({ isPresent }) => !isPresent()).map(({ advice }) => `\n- ${advice}`);
  if (advice.length)
    throw new Error(`The tests need programs that could not be installed:${advice.join("")}`);
}

/** Installs a package of conda-forge in a folder of its own, and says whether it could. */
export function installWithConda(folder: string, name: string, platform?: string): boolean {
  const conda = findProgram("micromamba", "mamba", "conda");
  if (!conda) return false;
  console.log(`Installing ${name} in ${folder}`);
  const source = [
    "--override-channels",
    "--channel",
    "conda-forge",
    ...(platform ? ["--platform", platform] : []),
  ];
  return succeeds(conda, ["create", "--yes", "--quiet", "--prefix", folder, ...source, name]);
}

function installWithApt(names: string[]): void {
  console.log(`Installing with apt-get: ${names.join(" ")}`);
  const sudo = process.stdin.isTTY ? ["sudo"] : ["sudo", "--non-interactive"];
  const [program, ...prefix] = [
    ...(process.getuid?.() === 0 ? [] : sudo),
    "env",
    "DEBIAN_FRONTEND=noninteractive",
  ];
  // One unreachable source fails the update, though the rest may have all that is needed.
  succeeds(program, [...prefix, "apt-get", "update", "-qq"]);
  succeeds(program, [...prefix, "apt-get", "install", "-qq", "--yes", "--no-install-recommends", ...names]);
}
