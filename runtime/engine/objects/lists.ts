import type { GameObject } from "./gameObject";

// Linked through the objects, as in the real engine: what a pass reaches after a callback has changed a
// list depends on it. There are two classes because a list that named its links by key would be slow.

/** All objects, in order of creation. */
export class UpdateList {
  first: GameObject | undefined = undefined;
  private last: GameObject | undefined = undefined;

  append(object: GameObject): void {
    object.previous = this.last;
    if (this.last) this.last.next = object;
    else this.first = object;
    this.last = object;
  }

  remove(object: GameObject): void {
    const { previous, next } = object;
    if (previous) previous.next = next;
    else this.first = next;
    if (next) next.previous = previous;
    else this.last = previous;
    object.previous = object.next = undefined;
  }
}

/** One collision group, in order of joining. */
export class GroupList {
  first: GameObject | undefined = undefined;
  private last: GameObject | undefined = undefined;

  append(object: GameObject): void {
    object.previousInGroup = this.last;
    if (this.last) this.last.nextInGroup = object;
    else this.first = object;
    this.last = object;
  }

  /** For the flavours that keep a group in order of creation. */
  insertByAge(object: GameObject): void {
    let next: GameObject | undefined;
    for (let other = this.last; other && other.serial > object.serial; other = other.previousInGroup)
      next = other;
    if (!next) return this.append(object);
    object.previousInGroup = next.previousInGroup;
    object.nextInGroup = next;
    if (next.previousInGroup) next.previousInGroup.nextInGroup = object;
    else this.first = object;
    next.previousInGroup = object;
  }

  remove(object: GameObject): void {
    const { previousInGroup: previous, nextInGroup: next } = object;
    if (previous) previous.nextInGroup = next;
    else this.first = next;
    if (next) next.previousInGroup = previous;
    else this.last = previous;
    object.previousInGroup = object.nextInGroup = undefined;
  }
}
