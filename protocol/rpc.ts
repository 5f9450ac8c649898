// Typed calls across a message channel. Each end offers named services, and each service is an interface.
import { createBirpc } from "birpc";
import { t } from "../l10n";

/** A service as its caller sees it. */
export type Remote<Service> = {
  [Name in keyof Service]-?: NonNullable<Service[Name]> extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** A service whose answers nobody waits for. */
export type Notifier<Service> = {
  [Name in keyof Service]-?: NonNullable<Service[Name]> extends (...args: infer Args) => unknown
    ? (...args: Args) => void
    : never;
};

/** What an end offers. Each is looked up at every call. One that is absent refuses calls and ignores notifications. */
export type Offered<Services> = {
  [Name in keyof Services]: Services[Name] | Remote<Services[Name]> | undefined;
};

export interface Connection<Services> {
  /** The other end's services. A call rejects with the message of whatever it throws there. */
  readonly call: { readonly [Name in keyof Services]: Remote<Services[Name]> };
  /** The same, with no reply. Calls and notifications arrive in the order in which they were sent. */
  readonly notify: { readonly [Name in keyof Services]: Notifier<Services[Name]> };
  /** Give it every message from the other end. It ignores those that are not its own. */
  receive(message: unknown): void;
  /** The same, for a transport that must wait for the reply. It rejects if a notification's handler throws. */
  handle(message: unknown): Promise<void>;
  /** Rejects the calls that wait for a reply, for when the other end has gone. */
  rejectPending(reason?: string): void;
}

/** birpc's message: a request if `t` is "q", with arguments `a`; or a reply to request `i`, with error `e`. */
interface Packet {
  t: "q" | "s";
  i?: string;
  a?: object;
  e?: unknown;
}

/** birpc hides what a notification's handler throws, so each is given this ID, and its reply is kept back. */
const NO_REPLY = "none";

export const notRunning = (): string => t`No game is running.`;

class AbsentService extends Error {}

/** @param post sends a message to the other end, as JSON or as a structured clone */
export function connect<Theirs, Ours = object>(
  post: (message: { rpc: object }) => unknown,
  offered: Offered<Ours>,
): Connection<Theirs> {
  let onPacket: (packet: Packet) => unknown;
  const rpc = createBirpc<Record<string, (...args: unknown[]) => unknown>, object, false>(
    {},
    {
      proxify: false,
      timeout: -1,
      on: (listener) => void (onPacket = listener),
      post(packet: Packet) {
        if (packet.i !== NO_REPLY) post({ rpc: toWire(packet) });
        else if (packet.e && !(packet.e instanceof AbsentService)) throw packet.e;
      },
      resolver: (path) => {
        const [serviceName, name] = path.split(".");
        const service = Reflect.get(offered, serviceName) as Record<string, unknown> | undefined;
        if (!service) return () => Promise.reject(new AbsentService(notRunning()));
        const method = service[name];
        return typeof method === "function" ? (...args): unknown => method.apply(service, args) : undefined;
      },
    },
  );
  const handle = async (message: unknown): Promise<void> => {
    const packet = (message as { rpc?: Packet } | undefined)?.rpc;
    if (packet) await onPacket(fromWire(packet));
  };
  return {
    call: byName((service) =>
      serviceOf<Record<string, unknown>>((name, args) => rpc.$call(`${service}.${name}`, ...args)),
    ),
    notify: byName((service) =>
      serviceOf<Record<string, unknown>>((name, args) => void rpc.$callEvent(`${service}.${name}`, ...args)),
    ),
    handle,
    receive: (message) => void handle(message),
    rejectPending: (reason = notRunning()) =>
      void rpc.$rejectPendingCalls(({ reject }) => reject(new Error(reason))),
  };
}

/** A service whose methods are all this one function. */
export function serviceOf<Service>(
  method: (name: keyof Service & string, args: unknown[]) => unknown,
): Service {
  return byName(
    (name) =>
      (...args: unknown[]) =>
        method(name as keyof Service & string, args),
  );
}

/** Passes each event to the listeners that have a method of its name, in the order in which they were added. */
export class Listeners<Events> {
  private readonly all = new Set<Partial<Events>>();
  readonly emit = serviceOf<Events>((name, args) => {
    for (const listener of [...this.all]) {
      const method = listener[name];
      if (typeof method === "function") method.apply(listener, args);
    }
  });

  add(listener: Partial<Events>): { dispose(): void } {
    this.all.add(listener);
    return { dispose: () => void this.all.delete(listener) };
  }
}

/** An object that has every property. It is not a promise, though. */
function byName<Result>(get: (name: string) => unknown): Result {
  return new Proxy({}, { get: (_, name) => (name === "then" ? undefined : get(String(name))) }) as Result;
}

/** JSON would turn an `undefined` in an array into `null`, and an `Error` into `{}`. */
function toWire({ a, e, ...rest }: Packet): Packet {
  return { ...rest, a: a && { ...a }, e: e && (e instanceof Error ? e.message : String(e)) };
}

function fromWire({ t, i = NO_REPLY, a, e, ...rest }: Packet): Packet {
  const error = e === undefined ? undefined : new Error(String(e));
  return { ...rest, t, i, a: Object.assign([], a), e: error };
}
