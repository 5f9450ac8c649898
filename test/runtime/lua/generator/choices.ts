import { Tausworthe } from "../../../../runtime/lua/library/tausworthe";

/** The seeded source of every decision. */
export class Choices {
  private readonly generator = new Tausworthe();

  constructor(seed: number) {
    this.generator.seed(seed);
  }

  chance(probability: number) {
    return this.generator.next() < probability;
  }

  between(min: number, max: number) {
    return min + Math.floor(this.generator.next() * (max - min + 1));
  }

  pick<T>(options: readonly T[]): T {
    return options[this.between(0, options.length - 1)];
  }

  several<T>(min: number, max: number, make: () => T): T[] {
    return Array.from({ length: this.between(min, max) }, make);
  }
}
