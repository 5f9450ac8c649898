import { LuaThread } from "../../values";
import { startable } from "./calls";
import type { Closure } from "./closure";
import { type Activation, Driver, type Request } from "./driver";
import type { Frame } from "./frame";
import { asLuaError, LuaError } from "./raise";
import { many, type Returned } from "./results";
import type { Table } from "./table";
import type { Value } from "./value";

export class Coroutine extends LuaThread {
  status: "suspended" | "running" | "normal" | "dead" = "suspended";
  /** While it runs, the coroutine and the frame that resumed it. */
  resumer: Coroutine | undefined = undefined;
  resumedFrom: Frame | undefined = undefined;
  environment: Table;
  private failedAt: Frame | undefined = undefined;
  private readonly driver = new Driver(true);

  constructor(readonly body: Closure) {
    super();
    this.environment = body.code.machine.thread.environment;
  }

  /** The top of its stack while it is suspended, or where it failed. */
  get restingFrame(): Frame | undefined {
    return this.driver.suspendedAt ?? this.failedAt;
  }

  /** Runs a suspended coroutine, and returns what it yields or returns. Its failure is thrown. */
  resume(from: Frame, args: Value[]): Returned {
    this.enter(from);
    try {
      return this.driver.skipPauses(this.proceed(args));
    } catch (thrown) {
      throw this.failure(thrown, from);
    } finally {
      this.leave();
    }
  }

  /** The same for a debugger: a pause within the coroutine pauses its resumer too. */
  *resumePausably(from: Frame, args: Value[]): Activation {
    this.enter(from);
    try {
      return yield* this.driver.relayPauses(this.proceed(args));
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

  private proceed(args: Value[]): Returned {
    if (this.driver.suspendedAt !== undefined) return this.driver.resume(many(args));
    const { root } = this.body.code.machine;
    const body = startable(root, this.body);
    const outcome = body.$start(root, ...args);
    return body.$suspends ? this.driver.begin(outcome as Request) : (outcome as Returned);
  }

  private failure(thrown: unknown, from: Frame): LuaError {
    const error = asLuaError(thrown, from);
    this.failedAt = error.frame;
    this.body.code.machine.lastCoroutineFailure = error;
    return error.isFatal ? new LuaError(error.value, from, error, true) : error;
  }

  private leave(): void {
    this.status = this.driver.suspendedAt === undefined ? "dead" : "suspended";
    this.body.code.machine.running = this.resumer;
    if (this.resumer !== undefined) this.resumer.status = "running";
    this.resumer = this.resumedFrom = undefined;
  }
}
