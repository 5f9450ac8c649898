import { CallFrame } from "./callFrame";
import { PendingCall } from "./calls";
import type { Closure } from "./closure";
import { Driver, type Outcome, yieldFrame } from "./driver";
import { asLuaError, LuaError } from "./raise";
import { all, type Returned } from "./results";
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
    super(undefined, true);
    this.environment = body.code.machine.thread.environment;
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

  /** Runs a suspended coroutine, and gives what it yields or returns. Its failure is thrown. */
  resumeFrom(caller: CallFrame, by: Closure, input: Returned): Outcome {
    if (this.suspendedAt === undefined)
      this.top = new PendingCall(this.body.code.machine.root, this.body, all(input));
    this.enter(caller, by);
    return this.resume(input);
  }

  override resume(input: Returned): Outcome {
    let outcome: Outcome;
    try {
      outcome = super.resume(input);
    } catch (thrown) {
      const { resumingCaller, resumedBy } = this;
      this.leave();
      throw this.failure(thrown, new CallFrame(resumingCaller, resumedBy as Closure));
    }
    // While a debugger has it paused, it is still the running one.
    if (outcome !== null) this.leave();
    return outcome;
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
