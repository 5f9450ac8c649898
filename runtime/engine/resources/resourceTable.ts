import { HostError } from "../../lua/errors";

export type PoolName = "global" | "stage";

export function isPool(name: string): name is PoolName {
  return name === "global" || name === "stage";
}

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

/** @param kind what the error calls a missing one */
export function need<Resource>(table: ResourceTable<Resource>, kind: string, name: string): Resource {
  const resource = table.find(name);
  if (!resource) throw new HostError(`${kind} '${name}' not found.`);
  return resource;
}

/** The same, for the functions that word their error the other way. */
export function mustFind<Resource>(table: ResourceTable<Resource>, kind: string, name: string): Resource {
  const resource = table.find(name);
  if (!resource) throw new HostError(`can't find ${kind} '${name}'`);
  return resource;
}
