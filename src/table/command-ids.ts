import { LIMITS } from "../rules/limits.ts";

/** 53 bits of two multiplicative hashes. A new id matches one of a seat's last thousand once in ten million million. */
function fingerprint(id: string): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < id.length; index++) {
    const unit = id.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x85ebca6b);
    high = Math.imul(high ^ unit, 0xc2b2ae35);
    low ^= low >>> 15;
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** The ids of a seat's latest commands. They are kept as numbers, since a Set of them takes eight times the memory. */
export class CommandIds {
  readonly #fingerprints: number[];

  constructor(fingerprints: readonly number[] = []) {
    this.#fingerprints = [...fingerprints];
  }

  has(id: string): boolean {
    return this.#fingerprints.includes(fingerprint(id));
  }

  add(id: string): void {
    if (this.#fingerprints.push(fingerprint(id)) > LIMITS.commandIds) this.#fingerprints.shift();
  }

  snapshot(): number[] {
    return [...this.#fingerprints];
  }
}
