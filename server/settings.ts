import { resolve } from "node:path";
import type { AllowedFolders } from "../protocol/languageServer";
import { parseFlavour } from "../runtime/catalog/flavours/flavour";
import type { Flavour } from "../runtime/catalog/types";

export type Severity = "error" | "warning" | "information" | "hint";

/** The `luastg` section of the editor's settings, as far as the server reads it. */
export interface Settings {
  flavour: Flavour | "auto";
  /** The folder of the game for a mod that is not inside one. */
  hostGame?: string;
  /** The workspace's folders, where that game may be too. */
  folders: readonly string[];
  allowedFolders: AllowedFolders;
  /** The editor's `files.encoding`, as `TextDecoder` names it. Absent for UTF-8. */
  encoding?: string;
  intellisense: {
    /** `auto` keeps the server out of Lua that is not LuaSTG's. */
    enable: "auto" | "always" | "never";
    /** Off leaves what any Lua extension does to another one. */
    generalLua: boolean;
    inlayHints: boolean;
  };
  diagnostics: {
    /** By code. */
    severity: Readonly<Record<string, Severity | "off" | undefined>>;
    /** Globals that something outside the project defines. */
    globals: readonly string[];
  };
}

type PartialSettings = { [Section in keyof Settings]?: Partial<Settings[Section]> } & {
  thlib?: { game?: unknown };
};

const ENCODINGS = new Map(
  Object.entries({
    gbk: "gbk",
    gb2312: "gbk",
    gb18030: "gb18030",
    cp950: "big5",
    big5hkscs: "big5",
    shiftjis: "shift_jis",
    eucjp: "euc-jp",
    euckr: "euc-kr",
    windows1251: "windows-1251",
    windows1252: "windows-1252",
  }),
);

/** `base` is the folder that the settings are for, and that their paths start from. */
export function withDefaults(
  given: PartialSettings | null = {},
  base = "",
  folders: readonly string[] = [],
): Settings {
  const { flavour, intellisense, diagnostics, thlib, allowedFolders, encoding } = given ?? {};
  return {
    flavour: parseFlavour(String(flavour)) ?? "auto",
    hostGame: typeof thlib?.game === "string" && thlib.game ? resolve(base, thlib.game) : undefined,
    folders,
    allowedFolders: allowedFolders ?? {},
    encoding: ENCODINGS.get(String(encoding)),
    intellisense: { enable: "auto", generalLua: true, inlayHints: true, ...intellisense },
    diagnostics: {
      severity: diagnostics?.severity ?? {},
      globals: Array.isArray(diagnostics?.globals) ? diagnostics.globals : [],
    },
  };
}
