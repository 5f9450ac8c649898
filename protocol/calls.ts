// Calls by name across a message channel.
import { t } from "../l10n";

export interface Call {
  type: "call";
  id: number;
  name: string;
  args: unknown[];
}

export interface Reply {
  type: "reply";
  id: number;
  result?: unknown;
  error?: string;
}

/** The calling end. The other end passes each `Call` to `answer`. */
export class Caller {
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private nextId = 0;

  constructor(private readonly post: (call: Call) => void) {}

  async call<Result>(name: string, args: unknown[]): Promise<Result> {
    const id = this.nextId++;
    const { result, error } = await new Promise<Reply>((resolve) => {
      this.waiting.set(id, resolve);
      this.post({ type: "call", id, name, args });
    });
    if (error !== undefined) throw new Error(error);
    return result as Result;
  }

  receive(reply: Reply): void {
    this.waiting.get(reply.id)?.(reply);
    this.waiting.delete(reply.id);
  }

  /** For when the other end has gone. */
  failAll(error: string): void {
    for (const id of this.waiting.keys()) this.receive({ type: "reply", id, error });
  }
}

export async function answer(
  { id, name, args }: Call,
  handle: (name: string, args: unknown[]) => unknown,
): Promise<Reply> {
  try {
    return { type: "reply", id, result: await handle(name, args) };
  } catch (error) {
    return { type: "reply", id, error: error instanceof Error ? error.message : String(error) };
  }
}

/** A handler for `answer` that calls the functions of an object. */
export function handlerOf(functions: object | undefined): (name: string, args: unknown[]) => unknown {
  return (name, args) => {
    if (!functions || !Object.hasOwn(functions, name)) throw new Error(notRunning());
    return Reflect.apply(Reflect.get(functions, name), functions, args);
  };
}

export const notRunning = (): string => t`No game is running.`;
