import { HostError } from "../../errors";
import type { Code } from "../../machine/closure";

export const BYTECODE_MARK = "\x1b";

/** There is no bytecode here. What `string.dump` gives is a ticket, for which `load` returns the code in the same run. */
export class Dumps {
  private readonly tickets = new Map<Code, string>();
  private readonly codes = new Map<string, Code>();

  dump(code: Code): string {
    const ticket =
      this.tickets.get(code) ??
      `${BYTECODE_MARK}LJ\0${this.tickets.size} ${code.source?.chunk.shortName}:${code.source?.firstLine}`;
    this.tickets.set(code, ticket);
    this.codes.set(ticket, code);
    return ticket;
  }

  restore(bytecode: string, shortName: string): Code {
    const code = this.codes.get(bytecode);
    if (code) return code;
    throw new HostError(
      `${shortName}: bytecode cannot run here; use the Lua source that it was compiled from`,
    );
  }
}
