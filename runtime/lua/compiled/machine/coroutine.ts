import { LuaThread } from "../../values";
import { startable } from "./calls";
import type { Closure } from "./closure";
import { Driver, type Request } from "./driver";
import type { Frame } from "./frame";
import { asLuaError, LuaError } from "./raise";
import { many, type Returned } from "./results";
import type { Value } from "./value";

export class Coroutine extends LuaThread {
  status: "suspended" | "running" | "normal" | "dead" = "suspended";
  /** While it runs, the coroutine and the frame that resumed it. */
  resumer: Coroutine | undefined = undefined;
  resumedFrom: Frame | undefined = undefined;
  private failedAt: Frame | undefined = undefined;
  private readonly driver = new Driver(true);

  constructor(readonly body: Closure) {
    super();
  }

  /** The top of its stack while it is suspended, or where it failed. */
  get restingFrame(): Frame | undefined {
    return this.driver.suspendedAt ?? this.failedAt;
  }

  /** Runs a suspended coroutine, and returns what it yields or returns. Its failure is thrown. */
  resume(from: Frame, args: Value[]): Returned {
    const { machine } = this.body.code;
    const resumer = machine.running;
    if (resumer !== undefined) resumer.status = "normal";
    this.status = "running";
    this.resumer = resumer;
    this.resumedFrom = from;
    machine.running = this;
    try {
      return this.driver.suspendedAt === undefined
        ? this.begin(machine.root, args)
        : this.driver.resume(many(args));
    } catch (thrown) {
      const error = asLuaError(thrown, from);
      this.failedAt = error.frame;
      machine.lastCoroutineFailure = error;
      throw error.isFatal ? new LuaError(error.value, from, error, true) : error;
    } finally {
      this.status = this.driver.suspendedAt === undefined ? "dead" : "suspended";
      this.resumer = this.resumedFrom = undefined;
      machine.running = resumer;
      if (resumer !== undefined) resumer.status = "running";
    }
  }

  private begin(root: Frame, args: Value[]): Returned {
    const body = startable(root, this.body);
    const outcome = body.$start(root, ...args);
    return body.$suspends ? this.driver.begin(outcome as Request) : (outcome as Returned);
  }
}
