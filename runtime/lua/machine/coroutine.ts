import { CallFrame } from "./callFrame";
import { PendingCall } from "./calls";
import type { Closure } from "./closure";
import { Driver, type Outcome, yieldFrame } from "./driver";
import type { Machine, Thread } from "./machine";
import { asLuaError, LuaError } from "./raise";
import { all, type Returned } from "./results";
import type { Table } from "./table";

const STATUSES = ["suspended", "running", "normal", "dead"] as const;
const SUSPENDED = 0;
const RUNNING = 1;
const NORMAL = 2;
const DEAD = 3;

export class Coroutine extends Driver implements Thread {
  /** A number, which is cheaper to store than its name. */
  private state = SUSPENDED;
  private readonly machine: Machine;
  /** While it runs, the coroutine that resumed it. */
  resumer: Coroutine | undefined = undefined;
  waitingCaller: CallFrame | undefined = undefined;
  waitingIn: Closure | undefined = undefined;
  environment: Table;
  private failedAt: CallFrame | undefined = undefined;
  readonly body: Closure;

  constructor(body: Closure) {
    super(undefined, true);
    this.machine = body.code.machine;
    this.environment = this.machine.thread.environment;
    this.body = body;
  }

  get status(): (typeof STATUSES)[number] {
    return STATUSES[this.state];
  }

  get isSuspended(): boolean {
    return this.state === SUSPENDED;
  }

  /** While it runs, the frame that called `coroutine.resume` or the wrapper. */
  get resumingCaller(): CallFrame | undefined {
    return this.state === RUNNING || this.state === NORMAL
      ? (this.resumer ?? this.machine).waitingCaller
      : undefined;
  }

  /** While it runs, the level of the stack that resumed it. It is made only when something reads the stack. */
  get resumedFrom(): CallFrame | undefined {
    const { resumingCaller } = this;
    return (
      resumingCaller && new CallFrame(resumingCaller, (this.resumer ?? this.machine).waitingIn as Closure)
    );
  }

  /** The top of its stack while it is suspended, or where it failed. */
  get restingFrame(): CallFrame | undefined {
    return this.suspendedAt ? yieldFrame(this.suspendedAt) : this.failedAt;
  }

  /** Runs a suspended coroutine, and gives what it yields or returns. Its failure is thrown. */
  resumeFrom(caller: CallFrame, by: Closure, input: Returned): Outcome {
    if (this.suspendedAt === undefined) this.top = new PendingCall(this.machine.root, this.body, all(input));
    this.enter(caller, by);
    return this.resume(input);
  }

  override resume(input: Returned): Outcome {
    let outcome: Outcome;
    try {
      outcome = super.resume(input);
    } catch (thrown) {
      const from = this.resumedFrom as CallFrame;
      this.leave();
      throw this.failure(thrown, from);
    }
    // While a debugger has it paused, it is still the running one.
    if (outcome !== null) this.leave();
    return outcome;
  }

  private enter(caller: CallFrame, by: Closure): void {
    const { machine } = this;
    const resumer = machine.running;
    if (resumer === undefined) {
      machine.waitingCaller = caller;
      machine.waitingIn = by;
    } else {
      resumer.waitingCaller = caller;
      resumer.waitingIn = by;
      resumer.state = NORMAL;
      this.resumer = resumer;
    }
    this.state = RUNNING;
    machine.running = this;
  }

  private failure(thrown: unknown, from: CallFrame): LuaError {
    const error = asLuaError(thrown, from);
    this.failedAt = error.frame;
    this.machine.lastCoroutineFailure = error;
    return error.isFatal ? new LuaError(error.value, from, error, true) : error;
  }

  private leave(): void {
    this.state = this.suspendedAt === undefined ? DEAD : SUSPENDED;
    const { machine, resumer } = this;
    machine.running = resumer;
    if (resumer === undefined) {
      machine.waitingCaller = machine.waitingIn = undefined;
    } else {
      resumer.waitingCaller = resumer.waitingIn = this.resumer = undefined;
      resumer.state = RUNNING;
    }
  }
}
