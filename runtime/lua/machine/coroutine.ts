import { budget } from "../values/budget";
import { CallFrame } from "./callFrame";
import { startable } from "./calls";
import type { Closure } from "./closure";
import { type Activation, Driver, type Request, yieldFrame } from "./driver";
import { asLuaError, LuaError } from "./raise";
import { all, results, type Returned } from "./results";
import type { Table } from "./table";

const STATUSES = ["suspended", "running", "normal", "dead"] as const;
const SUSPENDED = 0;
const RUNNING = 1;
const NORMAL = 2;
const DEAD = 3;

export class Coroutine extends Driver {
  /** A number, which is cheaper to store than its name. */
  private state = SUSPENDED;
  /** While it runs: the coroutine that resumed it, the function that did, and the frame that called that. */
  resumer: Coroutine | undefined = undefined;
  private resumedBy: Closure | undefined = undefined;
  resumingCaller: CallFrame | undefined = undefined;
  environment: Table;
  private failedAt: CallFrame | undefined = undefined;

  constructor(readonly body: Closure) {
    super(true);
    this.environment = body.code.machine.thread.environment;
    budget.observer?.noteValue(this);
  }

  get status(): (typeof STATUSES)[number] {
    return STATUSES[this.state];
  }

  get isSuspended(): boolean {
    return this.state === SUSPENDED;
  }

  /** While it runs, the level of the stack that resumed it. It is made only for those who look. */
  get resumedFrom(): CallFrame | undefined {
    return this.resumingCaller && new CallFrame(this.resumingCaller, this.resumedBy as Closure);
  }

  /** The top of its stack while it is suspended, or where it failed. */
  get restingFrame(): CallFrame | undefined {
    return this.suspendedAt ? yieldFrame(this.suspendedAt) : this.failedAt;
  }

  /** Runs a suspended coroutine, and returns what it yields or returns. Its failure is thrown. */
  resumeFrom(caller: CallFrame, by: Closure, input: Returned): Returned {
    this.enter(caller, by);
    try {
      return this.skipPauses(this.advance(input));
    } catch (thrown) {
      throw this.failure(thrown, new CallFrame(caller, by));
    } finally {
      this.leave();
    }
  }

  /** The same for a debugger: a pause within the coroutine pauses its resumer too. */
  *resumePausably(caller: CallFrame, by: Closure, input: Returned): Activation {
    this.enter(caller, by);
    try {
      return yield* this.relayPauses(this.advance(input));
    } catch (thrown) {
      throw this.failure(thrown, new CallFrame(caller, by));
    } finally {
      this.leave();
    }
  }

  private enter(caller: CallFrame, by: Closure): void {
    const { machine } = this.body.code;
    this.resumer = machine.running;
    this.resumingCaller = caller;
    if (this.resumedBy !== by) this.resumedBy = by;
    if (this.resumer !== undefined) this.resumer.state = NORMAL;
    this.state = RUNNING;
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

  private failure(thrown: unknown, from: CallFrame): LuaError {
    const error = asLuaError(thrown, from);
    this.failedAt = error.frame;
    this.body.code.machine.lastCoroutineFailure = error;
    return error.isFatal ? new LuaError(error.value, from, error, true) : error;
  }

  private leave(): void {
    this.state = this.suspendedAt === undefined ? DEAD : SUSPENDED;
    this.body.code.machine.running = this.resumer;
    if (this.resumer !== undefined) this.resumer.state = RUNNING;
    this.resumer = this.resumingCaller = undefined;
  }
}
