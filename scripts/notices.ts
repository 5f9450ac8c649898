import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Metafile } from "esbuild";

const HEADING = `LuaSTG IDE's bundles contain code from the packages below, unmodified but for bundling.
The source of each is in the npm package of that name and version, and at the address given.`;
const RULE = `\n\n${"=".repeat(100)}\n`;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)/i;
const OPENING_COMMENTS = /^(\s*(\/\*[^]*?\*\/|["']use strict["'];))*/;

/** Packages that another has copied into its own files, where the bundler cannot tell them apart. */
const COPIED_INTO: Record<string, string[]> = {
  minimatch: ["brace-expansion", "balanced-match", "@isaacs/nonrecursive-glob-match"],
};

/** Packages that are published without their licence, and a file with the same terms and the same owner. */
const SAME_LICENCE: Record<string, string[] | undefined> = { "@vscode/l10n": ["../codicons/LICENSE-CODE"] };

/** The files of scripts/licences for a package that lacks its own licence's text, or that of the C code in it. */
const SUPPLIED_LICENCES: Record<string, string[]> = {
  "@wasm-audio-decoders/common": ["wasm-audio-decoders", "puff"],
  "@wasm-audio-decoders/flac": ["wasm-audio-decoders", "xiph"],
  "@wasm-audio-decoders/ogg-vorbis": ["wasm-audio-decoders", "xiph"],
  "mpg123-decoder": ["wasm-audio-decoders", "mpg123"],
  // Its licence, the LGPL, adds permissions to the GPL.
  "codec-parser": ["gpl-3"],
  "fft.js": ["fft"],
  "@mori2003/jsimgui": ["dear-imgui"],
};

interface Use {
  bundles: Set<string>;
  files: Set<string>;
}

/** The licence of every package that has code in a bundle. It fails if one has none to show. */
export function thirdPartyNotices(root: string, metafiles: readonly Metafile[]): string {
  const uses = new Map<string, Use>();
  const useOf = (folder: string): Use => {
    const use = uses.get(folder) ?? { bundles: new Set(), files: new Set() };
    uses.set(folder, use);
    return use;
  };
  for (const [output, { inputs }] of metafiles.flatMap(({ outputs }) => Object.entries(outputs))) {
    for (const [input, { bytesInOutput }] of Object.entries(inputs)) {
      const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
      if (!folder || bytesInOutput === 0 || input.startsWith("(disabled):")) continue;
      // A style sheet may name its font with a query.
      useOf(folder).files.add(join(root, input.replace(/\?.*/, "")));
      for (const owner of [folder, ...(COPIED_INTO[name] ?? []).map((copy) => `node_modules/${copy}`)])
        useOf(owner).bundles.add(basename(output));
    }
  }
  const notices = [...uses].map(([folder, use]) => noticeOf(root, join(root, folder), use));
  // Apache's licence asks for a copy of itself, which a file that only cites it lacks.
  const apache = notices.some((notice) => notice.includes("Apache License"))
    ? [read(join(root, "node_modules/typescript/LICENSE.txt"))]
    : [];
  return `${[HEADING, ...notices.sort(), ...apache].join(RULE)}\n`;
}

function noticeOf(root: string, folder: string, use: Use): string {
  const { name, version, license, repository, homepage } = JSON.parse(read(join(folder, "package.json")));
  const bundles = [...use.bundles].sort().join(", ");
  const licences =
    SAME_LICENCE[name] ??
    readdirSync(folder)
      .filter((file) => LICENCE_FILE.test(file))
      .sort();
  const supplied = (SUPPLIED_LICENCES[name] ?? []).map((file) =>
    read(join(root, `scripts/licences/${file}.txt`)),
  );
  if (licences.length + supplied.length === 0)
    throw new Error(`${name} is in ${bundles}, but has no licence file.`);
  return [
    `${name} ${version} (${license})\n${repository?.url ?? repository ?? homepage}\nIn ${bundles}`,
    ...licences.map((file) => read(join(folder, file))),
    ...supplied,
    ...new Set([...use.files].sort().flatMap(copyrightHeadersOf)),
  ].join("\n\n");
}

/** A file may have another owner or licence than its package. */
function copyrightHeadersOf(file: string): string[] {
  const comments = OPENING_COMMENTS.exec(read(file))?.[0].match(/\/\*[^]*?\*\//g) ?? [];
  return comments.filter((comment) => /copyright/i.test(comment));
}

function read(file: string): string {
  return readFileSync(file, "utf8").replaceAll("\r", "").trim();
}
