import { parseFlavour } from "../runtime/api/flavours/flavour";
import type { Flavour } from "../runtime/api/types";

export type Severity = "error" | "warning" | "information" | "hint";

/** The `luastg` section of the editor's settings, as far as the server reads it. */
export interface Settings {
  flavour: Flavour | "auto";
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

type PartialSettings = { [Section in keyof Settings]?: Partial<Settings[Section]> };

export function withDefaults(given: PartialSettings | null = {}): Settings {
  const { flavour, intellisense, diagnostics } = given ?? {};
  return {
    flavour: parseFlavour(String(flavour)) ?? "auto",
    intellisense: { enable: "auto", generalLua: true, inlayHints: true, ...intellisense },
    diagnostics: {
      severity: diagnostics?.severity ?? {},
      globals: Array.isArray(diagnostics?.globals) ? diagnostics.globals : [],
    },
  };
}
