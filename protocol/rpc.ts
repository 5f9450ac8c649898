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

/** What an end offers. Each is looked up at every call, so it may be a getter. One that is absent needs a game. */
export type Offered<Services> = {
  readonly [Name in keyof Services]: Services[Name] | Remote<Services[Name]> | undefined;
};

export interface Connection<Services> {
  /** The other end's services. A call rejects with the message of whatever it throws there. */
  readonly call: { readonly [Name in keyof Services]: Remote<Services[Name]> };
  /** The same, with no reply. Calls and notifications arrive in the order in which they were sent. */
  readonly notify: { readonly [Name in keyof Services]: Notifier<Services[Name]> };
  /** Give it every message from the other end. It ignores those that are not its own. */
  receive(message: unknown): void;
  /** Rejects the calls that wait for a reply, for when the other end has gone. */
  rejectPending(): void;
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

/** @param post sends a message to the other end, as JSON or as a structured clone */
export function connect<Theirs, Ours = object>(
  post: (message: { rpc: object }) => unknown,
  offered: Offered<Ours>,
): Connection<Theirs> {
  let onPacket: (packet: Packet) => void;
  const rpc = createBirpc<Record<string, (...args: unknown[]) => unknown>, object, false>(
    {},
    {
      proxify: false,
      timeout: -1,
      on: (listener) => void (onPacket = listener),
      post(packet: Packet) {
        if (packet.i !== NO_REPLY) post({ rpc: toWire(packet) });
        else if (packet.e) throw packet.e;
      },
      resolver: (path) => {
        const [serviceName, name] = path.split(".");
        const service = Reflect.get(offered, serviceName) as Record<string, unknown> | undefined;
        if (!service) return () => Promise.reject(new Error(notRunning()));
        const method = service[name];
        return typeof method === "function" ? (...args): unknown => method.apply(service, args) : undefined;
      },
    },
  );
  return {
    call: byName((service) => byName((name) => rpc.$call.bind(rpc, `${service}.${name}`))),
    notify: byName((service) => byName((name) => rpc.$callEvent.bind(rpc, `${service}.${name}`))),
    receive(message) {
      const packet = (message as { rpc?: Packet } | undefined)?.rpc;
      if (packet) onPacket(fromWire(packet));
    },
    rejectPending: () => void rpc.$rejectPendingCalls(({ reject }) => reject(new Error(notRunning()))),
  };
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
