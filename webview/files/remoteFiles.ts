import type { FileService, Listing } from "./fileService";

type FileQuery = { directory: string; options?: { isShallow: boolean } } | { paths: string[] };

export interface FileRequest {
  type: "fileRequest";
  id: number;
  query: FileQuery;
}

export interface FileReply {
  type: "fileReply";
  id: number;
  result?: unknown;
  error?: string;
}

/** A `FileService` at the far end of a message channel, where `answerFileRequest` serves it. */
export class RemoteFiles implements FileService {
  private readonly waiting = new Map<number, (reply: FileReply) => void>();
  private nextId = 0;

  constructor(private readonly post: (request: FileRequest) => void) {}

  index(directory: string, options?: { isShallow: boolean }): Promise<Listing[]> {
    return this.ask({ directory, options });
  }

  read(paths: string[]): Promise<(Uint8Array | null)[]> {
    return this.ask({ paths });
  }

  receive(reply: FileReply): void {
    this.waiting.get(reply.id)?.(reply);
    this.waiting.delete(reply.id);
  }

  private async ask<Result>(query: FileQuery): Promise<Result> {
    const id = this.nextId++;
    const { result, error } = await new Promise<FileReply>((resolve) => {
      this.waiting.set(id, resolve);
      this.post({ type: "fileRequest", id, query });
    });
    if (error !== undefined) throw new Error(error);
    return result as Result;
  }
}

export async function answerFileRequest(
  service: FileService,
  { id, query }: FileRequest,
): Promise<FileReply> {
  try {
    const result = await ("paths" in query
      ? service.read(query.paths)
      : service.index(query.directory, query.options));
    return { type: "fileReply", id, result };
  } catch (error) {
    return { type: "fileReply", id, error: error instanceof Error ? error.message : String(error) };
  }
}
