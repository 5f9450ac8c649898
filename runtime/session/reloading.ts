import { traitsOf } from "../catalog/flavours/traits";
import type { Flavour } from "../catalog/types";
import { fromBytes, toText } from "../files/bytes";
import type { ProjectFiles } from "../files/projectFiles";
import { ScriptError } from "../lua/errors";
import { parse } from "../lua/syntax/parser";
import { describeSyntaxError } from "../lua/syntax/sourceProblems";

/** The new state of some files, which the game does not see until it is applied. */
export interface FileChanges {
  /** The new bytes of those that are scripts. */
  scripts: ReadonlyMap<string, Uint8Array>;
  apply(): void;
}

/** Notes what games ask of a project, so that saving any other file disturbs nothing. */
export class UsedFiles {
  readonly files: ProjectFiles;
  private readonly used = new Set<string>();
  private readonly read = new Set<string>();

  constructor(files: ProjectFiles) {
    // A proxy, as every other method of `ProjectFiles` takes a path and nothing else.
    this.files = new Proxy(files, {
      get: (_, method: keyof ProjectFiles) =>
        method === "spectrogram"
          ? files.spectrogram.bind(files)
          : files[method] &&
            ((path: string) => {
              this.used.add(path);
              if (method === "read") this.read.add(path);
              return files[method]?.(path);
            }),
    });
  }

  has(path: string): boolean {
    return this.used.has(path);
  }

  /** The first syntax error in the changed scripts that a game has read. */
  findSyntaxError({ scripts }: FileChanges, flavour: Flavour): ScriptError | undefined {
    for (const [file, bytes] of scripts) {
      if (!this.read.has(file)) continue;
      const source = fromBytes(bytes);
      const parsed = parse(source, { hasGoto: traitsOf(flavour).hasGoto, encoding: "bytes" });
      if (parsed.errors.length === 0) continue;
      const message = `${file}:${toText(describeSyntaxError(source, true, parsed))}`;
      return new ScriptError(message, [], { file, line: parsed.errors[0].line });
    }
    return undefined;
  }
}
