import { CLASS_CALLBACKS, FUNCTIONS, GLOBAL_CALLBACKS, OBJECT_PROPERTIES } from "../runtime/catalog/lstg";

const anyOf = (words: Iterable<string>): string => `(?:${[...words].join("|")})\\b`;

const engineNames = new Set(Object.keys(FUNCTIONS).flatMap((name) => /^lstg\.(\w+)/.exec(name)?.[1] ?? []));
const NOT_A_MEMBER = "(?<![\\w:])(?<![^.]\\.)";
const BEFORE_ARGUMENTS = "(?=\\s*[(\"'{])";

/**
 * Laid over the editor's own Lua grammar, and written to dist/ by the build, so that its word lists are
 * always the catalog's. It goes by spelling alone; semantic tokens refine it.
 */
export const GRAMMAR = {
  scopeName: "luastg.injection",
  injectionSelector: "L:source.lua -comment -string",
  patterns: [
    {
      name: "support.variable.property.luastg",
      match: `(?<=\\bself\\.|\\bother\\.)${anyOf(Object.keys(OBJECT_PROPERTIES))}`,
    },
    {
      name: "support.function.callback.luastg",
      match: `(?<=[\\w\\]][.:])${anyOf(Object.keys(CLASS_CALLBACKS))}(?=\\s*(?:\\(|=\\s*function\\b))`,
    },
    {
      name: "support.function.callback.luastg",
      match: `${NOT_A_MEMBER}${anyOf(Object.keys(GLOBAL_CALLBACKS))}`,
    },
    { name: "support.class.luastg", match: `${NOT_A_MEMBER}lstg\\b` },
    { name: "support.function.luastg", match: `(?<=\\blstg\\.)${anyOf(engineNames)}` },
    // Frameworks copy them to globals. `sin` and its like are left out, as any Lua may have those.
    {
      name: "support.function.luastg",
      match: `${NOT_A_MEMBER}${anyOf([...engineNames].filter((name) => /^[A-Z]/.test(name)))}${BEFORE_ARGUMENTS}`,
    },
  ],
};
