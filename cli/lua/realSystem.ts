import { fstatSync, readFileSync, renameSync, rmdirSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromText, toText } from "../../runtime/files/bytes";
import {
  IS_A_DIRECTORY,
  NO_SUCH_FILE,
  type OperatingSystem,
  type SystemFailure,
} from "../../runtime/lua/operatingSystem";
import { earlyExit, readInput, STDERR, STDOUT, writeBytes } from "../terminal/standardStreams";

const BUFFER_SIZE = 65536;

/** Where Node's wording is not C's. */
const FAILURES: Partial<Record<string, SystemFailure>> = {
  ENOENT: NO_SUCH_FILE,
  EISDIR: IS_A_DIRECTORY,
  EEXIST: { code: 17, reason: "File exists" },
};

/** This machine's files, clocks and standard streams. */
export class RealSystem implements OperatingSystem {
  private output = "";
  /** As in C, only a terminal gets each line at once. */
  private readonly isOnTerminal = fstatSync(STDOUT).isCharacterDevice();

  readFile(path: string): string | SystemFailure {
    return attempt(() => readFileSync(toText(path), "latin1"));
  }

  writeFile(path: string, contents: string): SystemFailure | undefined {
    return attempt(() => void writeFileSync(toText(path), contents, "latin1"));
  }

  remove(path: string): SystemFailure | undefined {
    return attempt(() => void (statSync(toText(path)).isDirectory() ? rmdirSync : unlinkSync)(toText(path)));
  }

  rename(from: string, to: string): SystemFailure | undefined {
    return attempt(() => void renameSync(toText(from), toText(to)));
  }

  temporaryName(): string {
    const path = join(tmpdir(), `lua_${crypto.randomUUID()}`);
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
    return fromText(path);
  }

  readInput(): string {
    this.flush();
    const buffer = Buffer.alloc(BUFFER_SIZE);
    return buffer.toString("latin1", 0, readInput(buffer));
  }

  writeOutput(text: string): void {
    this.output += text;
    if (this.output.length >= BUFFER_SIZE || (this.isOnTerminal && text.endsWith("\n"))) this.flush();
  }

  writeError(text: string): void {
    this.flush();
    writeAll(STDERR, text);
  }

  flush(): void {
    writeAll(STDOUT, this.output);
    this.output = "";
  }

  time(): number {
    return Date.now() / 1000;
  }

  clock(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  }

  utcOffset(time: number): number {
    return -60 * new Date(time * 1000).getTimezoneOffset();
  }

  environmentVariable(name: string): string | undefined {
    const value = Object.hasOwn(process.env, toText(name)) ? process.env[toText(name)] : undefined;
    return value && fromText(value);
  }

  exit(status: number): never {
    this.flush();
    process.exit(status);
  }
}

function attempt<Result>(action: () => Result): Result | SystemFailure {
  try {
    return action();
  } catch (error) {
    const { code = "", errno = -22, message } = error as NodeJS.ErrnoException;
    const reason = /^\w+: ([^,]+)/.exec(message)?.[1] ?? "invalid argument";
    return FAILURES[code] ?? { code: -errno, reason: reason[0].toUpperCase() + reason.slice(1) };
  }
}

function writeAll(output: typeof STDOUT | typeof STDERR, text: string): void {
  writeBytes(output, Buffer.from(text, "latin1"));
  // With nobody left to read, a C program would end on SIGPIPE.
  if (earlyExit.signal.aborted) process.exit(earlyExit.signal.reason);
}
