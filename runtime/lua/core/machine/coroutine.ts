import { startable } from "./calls";
import type { Closure } from "./closure";
import { type Activation, Driver, type Request, yieldFrame } from "./driver";
import type { Frame } from "./frame";
import { asLuaError, LuaError } from "./raise";
import { all, results, type Returned } from "./results";
import type { Table } from "./table";

export class Coroutine extends Driver {
  status: "suspended" | "running" | "normal" | "dead" = "suspended";
  /** While it runs, the coroutine and the frame that resumed it. */
  resumer: Coroutine | undefined = undefined;
  resumedFrom: Frame | undefined = undefined;
  environment: Table;
  private failedAt: Frame | undefined = undefined;

  constructor(readonly body: Closure) {
    super(true);
    this.environment = body.code.machine.thread.environment;
  }

  /** The top of its stack while it is suspended, or where it failed. */
  get restingFrame(): Frame | undefined {
    return this.suspendedAt ? yieldFrame(this.suspendedAt) : this.failedAt;
  }

  /** Runs a suspended coroutine, and returns what it yields or returns. Its failure is thrown. */
  resumeFrom(from: Frame, input: Returned): Returned {
    this.enter(from);
    try {
      return this.skipPauses(this.advance(input));
    } catch (thrown) {
      throw this.failure(thrown, from);
    } finally {
      this.leave();
    }
  }

  /** The same for a debugger: a pause within the coroutine pauses its resumer too. */
  *resumePausably(from: Frame, input: Returned): Activation {
    this.enter(from);
    try {
      return yield* this.relayPauses(this.advance(input));
    } catch (thrown) {
      throw this.failure(thrown, from);
    } finally {
      this.leave();
    }
  }

  private enter(from: Frame): void {
    const { machine } = this.body.code;
    this.resumer = machine.running;
    this.resumedFrom = from;
    if (this.resumer !== undefined) this.resumer.status = "normal";
    this.status = "running";
    machine.running = this;
  }

  private advance(input: Returned): Returned {
    return this.suspendedAt === undefined ? this.start(input) : this.resume(input);
  }

  private start(input: Returned): Returned {
    const { root } = this.body.code.machine;
    const body = startable(root, this.body);
    const outcome = results.count === 0 ? body.$start(root) : body.$start(root, ...all(input));
    return body.$suspends ? this.begin(outcome as Request) : (outcome as Returned);
  }

  private failure(thrown: unknown, from: Frame): LuaError {
    const error = asLuaError(thrown, from);
    this.failedAt = error.frame;
    this.body.code.machine.lastCoroutineFailure = error;
    return error.isFatal ? new LuaError(error.value, from, error, true) : error;
  }

  private leave(): void {
    this.status = this.suspendedAt === undefined ? "dead" : "suspended";
    this.body.code.machine.running = this.resumer;
    if (this.resumer !== undefined) this.resumer.status = "running";
    this.resumer = this.resumedFrom = undefined;
  }
}
