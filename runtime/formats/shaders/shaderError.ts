export interface Place {
  file: string;
  line: number;
}

export class ShaderError extends Error {
  readonly place: Place;

  constructor(
    { file, line }: Place,
    readonly reason: string,
  ) {
    super(`${file}:${line}: ${reason}`);
    this.place = { file, line };
  }
}

export function fail(place: Place, reason: string): never {
  throw new ShaderError(place, reason);
}

/** Far more than any real shader has, and far less than the host's stack allows. */
export const MAX_NESTING = 200;
