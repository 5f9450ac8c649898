import { JIT } from "../../api/lua/jit";
import type { Library } from "./library";

/** The compiler is always off and has compiled nothing, so turning it off and flushing it are already done. */
export function openJit({ binder }: Library): void {
  binder.bind(JIT, { "jit.status": () => false, "jit.off": () => undefined, "jit.flush": () => undefined });
}
