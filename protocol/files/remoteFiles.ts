import { answer, type Call, Caller, handlerOf, type Reply } from "../calls";
import { digestOf, type FileService, joinFiles, splitFiles } from "./fileService";

/** Calls for files run against the flow of the session's `Requests`, on the same channels. */
export interface FileRequest {
  type: "fileRequest";
  call: Call;
}

export interface FileReply {
  type: "fileReply";
  reply: Reply;
}

/** A `FileService` at the far end of a message channel, where `answerFileRequest` serves it. */
export class RemoteFiles implements FileService {
  private readonly caller = new Caller((call) => this.post({ type: "fileRequest", call }));
  readonly index: FileService["index"] = (...args) => this.caller.call("index", args);
  readonly indexPack: FileService["indexPack"] = (...args) => this.caller.call("indexPack", args);
  readonly read: FileService["read"] = async (paths) =>
    splitFiles(await this.caller.call<Uint8Array>("read", [paths]));
  readonly noteMissing = (paths: string[]): Promise<void> => this.caller.call("noteMissing", [paths]);
  /** `null` for a file that cannot be read. */
  readonly digests = (paths: string[]): Promise<(string | null)[]> => this.caller.call("digests", [paths]);

  constructor(private readonly post: (request: FileRequest) => void) {}

  receive({ reply }: FileReply): void {
    this.caller.receive(reply);
  }
}

export async function answerFileRequest(service: FileService, { call }: FileRequest): Promise<FileReply> {
  const offered: Omit<RemoteFiles, "receive" | "read"> & { read(paths: string[]): Promise<Uint8Array> } = {
    index: (...args) => service.index(...args),
    indexPack: (...args) => service.indexPack(...args),
    noteMissing: async (paths) => service.noteMissing?.(paths),
    // In one buffer, because VS Code counts a message's buffers in a byte, and delivers the rest empty.
    read: async (paths) => joinFiles(await service.read(paths)),
    digests: async (paths) =>
      Promise.all((await service.read(paths)).map((bytes) => bytes && digestOf(bytes))),
  };
  return { type: "fileReply", reply: await answer(call, handlerOf(offered)) };
}
