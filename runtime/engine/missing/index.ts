import { decodeText } from "../../files/text";
import { type Advice, ScriptError } from "../../lua/errors";
import type { Pausable } from "../../lua/scriptDebugger";
import { isFile } from "../../project/scripts";
import { canGoWithout, namesGoneWithout, standInsPaths } from "../../project/standIns";
import type { BindingContext } from "../bindings/common/bindingContext";
import { runFile } from "../boot/startup";
import { ForkBlends } from "./forkBlends";
import { adviceOnFunction, defineInert } from "./forkFunctions";
import type { NativeLibraries } from "./nativeLibraries";

/** The native libraries and the functions of private forks that a game needs, and what stands in for them. */
export class MissingCode {
  private readonly blends: ForkBlends;

  constructor(
    private readonly context: BindingContext,
    private readonly libraries: NativeLibraries,
  ) {
    this.blends = new ForkBlends(context.world);
  }

  /** Before any other script. Only the project's own files count, so a game cannot save one for itself. */
  *runStandIns(): Pausable<void> {
    const { script, world } = this.context;
    const { files, projectFiles, settings } = world;
    for (const name of settings.without ?? []) this.goWithout(name);
    for (const path of standInsPaths(settings.mod)) {
      if (path === settings.sketch || !isFile(projectFiles, path)) continue;
      for (const { name, line } of namesGoneWithout(decodeText(files.read({ path }))))
        this.goWithout(name, { file: path, line });
      yield* runFile(script, files, { path });
    }
  }

  adviceFor(error: ScriptError): Advice | undefined {
    const advice =
      this.libraries.adviceFor(error) ??
      this.blends.adviceFor(error) ??
      adviceOnFunction(this.context, error);
    return advice?.missingName === undefined || canGoWithout(advice.missingName) ? advice : undefined;
  }

  private goWithout(name: string, position?: ScriptError["position"]): void {
    this.libraries.goWithout(name);
    this.blends.goWithout(name);
    const problem = defineInert(this.context, name);
    if (problem === undefined) return;
    const place = position ? `${position.file}:${position.line}: ` : "";
    throw new ScriptError(`${place}cannot go without '${name}': ${problem}.`, [], position);
  }
}
