import { IO } from "../../../catalog/lua/io";
import { ArgumentError, HostError } from "../../errors";
import type { SystemFailure } from "../../operatingSystem";
import { type LuaFunction, type LuaTable, type LuaValue, Userdata } from "../../values/values";
import { invalidOption, stringAt, wrongType } from "../arguments";
import { checkText } from "../ffi/stringBuffer";
import { type Library, returningMany } from "../library";
import {
  BAD_DESCRIPTOR,
  INVALID_ARGUMENT,
  memoryStream,
  type OpenFiles,
  standardStreams,
  type Stream,
  toResults,
} from "./files";
import { read } from "./reading";

const ILLEGAL_SEEK: SystemFailure = { code: 29, reason: "Illegal seek" };

class LuaFile extends Userdata {
  /** @param stream absent once the file is closed */
  constructor(
    metatable: LuaTable,
    public stream: Stream | undefined,
  ) {
    super(metatable);
  }
}

export const FILE_TYPES = { "io.File": asFile };

export function openIo({ script, system, binder }: Library<{ "io.File": LuaFile }>, files: OpenFiles): void {
  const methods = binder.methodsOf("io.File");
  const [stdin, stdout, stderr] = Object.values(standardStreams(system)).map(
    (stream) => new LuaFile(methods, stream),
  );
  const defaults = script.keep({ r: stdin, w: stdout });

  const defaultStream = (mode: "r" | "w"): Stream => streamOf(defaults[mode], "standard file is closed");
  const mustOpen = (path: string, mode: string): LuaFile => {
    const stream = files.open(path, mode);
    if ("reason" in stream) throw new ArgumentError(1, `${path}: ${stream.reason}`);
    return new LuaFile(methods, stream);
  };
  const chooseDefault = (mode: "r" | "w", choice: LuaValue): LuaFile => {
    if (choice instanceof Userdata) streamOf(asFile(choice));
    if (choice !== undefined)
      defaults[mode] = choice instanceof LuaFile ? choice : mustOpen(stringAt(1, [choice]), mode);
    return defaults[mode];
  };
  const lines = (file: LuaFile, formats: LuaValue[], closesAtEnd: boolean): LuaFunction => {
    streamOf(file);
    return script.createFunction({
      ...returningMany([], () => readNext(file, formats, closesAtEnd)),
      name: "lines",
      state: file,
    });
  };

  binder.bind(IO, {
    "io.open": (path, mode) => {
      const stream = files.open(path, mode);
      return "reason" in stream ? toResults(stream, path) : [new LuaFile(methods, stream)];
    },
    "io.close": (file) => close(file ?? defaults.w),
    "io.read": (...formats) => read(defaultStream("r"), formats, 1),
    "io.write": (...pieces) => write(defaultStream("w"), pieces, 1),
    "io.flush": () => toResults(defaultStream("w").flush?.()),
    "io.lines": (path, ...formats) =>
      lines(path === undefined ? defaults.r : mustOpen(path, "r"), formats, path !== undefined),
    "io.input": (choice) => chooseDefault("r", choice),
    "io.output": (choice) => chooseDefault("w", choice),
    "io.tmpfile": () => new LuaFile(methods, memoryStream("")),
    "io.type": (file) => (file instanceof LuaFile ? (file.stream ? "file" : "closed file") : undefined),
    "io.File:read": (file, ...formats) => read(streamOf(file), formats, 2),
    "io.File:write": (file, ...pieces) => write(streamOf(file), pieces, 2),
    "io.File:lines": (file, ...formats) => lines(file, formats, false),
    "io.File:seek": (file, origin, offset) => seek(streamOf(file), origin, offset),
    "io.File:flush": (file) => toResults(streamOf(file).flush?.()),
    "io.File:setvbuf": (file, mode) => {
      if (!["no", "line", "full"].includes(mode)) throw invalidOption(2, mode);
      return streamOf(file).flush?.() === undefined;
    },
    "io.File:close": close,
    "io.File:__gc": (file) => file.stream && close(file),
    "io.File:__tostring": (file) => `file (${file.stream ? script.addressOf(file) : "closed"})`,
  });
  methods.set("__index", methods);
  for (const [name, file] of Object.entries({ stdin, stdout, stderr })) binder.define(`io.${name}`, file);
}

function asFile(value: LuaValue): LuaFile {
  if (value instanceof LuaFile) return value;
  throw wrongType(1, "FILE*", value === undefined ? [] : [value]);
}

function streamOf(file: LuaFile, complaint = "attempt to use a closed file"): Stream {
  if (!file.stream) throw new HostError(complaint);
  return file.stream;
}

function readNext(file: LuaFile, formats: LuaValue[], closesAtEnd: boolean): LuaValue[] {
  const stream = streamOf(file);
  if (!stream.fetch) throw new HostError(BAD_DESCRIPTOR.reason);
  const results = read(stream, formats, 1);
  if (results[0] !== undefined || !closesAtEnd) return results;
  close(file);
  return [];
}

function write(stream: Stream, pieces: LuaValue[], firstPosition: number): LuaValue[] {
  let text = "";
  for (const [i, piece] of pieces.entries()) text += checkText(firstPosition + i, piece);
  if (!stream.write) return toResults(BAD_DESCRIPTOR);
  stream.write(text);
  return [true];
}

function seek(stream: Stream, origin: string, offset: number): LuaValue[] {
  const index = ["set", "cur", "end"].indexOf(origin);
  if (index < 0) throw invalidOption(2, origin);
  if (stream.isStandard) return toResults(ILLEGAL_SEEK);
  const position = [0, stream.position, stream.contents.length][index] + offset;
  if (position < 0 || position > 0x7fffffff) return toResults(INVALID_ARGUMENT);
  stream.position = position;
  return [position];
}

function close(file: LuaFile): LuaValue[] {
  const stream = streamOf(file);
  if (stream.isStandard) return [undefined, "cannot close standard file"];
  file.stream = undefined;
  return toResults(stream.flush?.());
}
