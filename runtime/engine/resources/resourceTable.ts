export type PoolName = "global" | "stage";

/** The resources of one kind, by name, in both pools. */
export class ResourceTable<Resource> {
  readonly global = new Map<string, Resource>();
  readonly stage = new Map<string, Resource>();

  find(name: string): Resource | undefined {
    return this.stage.get(name) ?? this.global.get(name);
  }

  all(): Resource[] {
    return [...this.global.values(), ...this.stage.values()];
  }
}
