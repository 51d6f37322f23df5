import { LIMITS } from "../rules/limits.ts";

/** 53 bits of two multiplicative hashes. A new id matches one of a seat's last thousand once in ten million million. */
function fingerprint(id: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < id.length; index++) {
    const unit = id.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x85ebca6b);
    high = Math.imul(high ^ unit, 0xc2b2ae35);
    low ^= low >>> 15;
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** The ids of a seat's latest commands, in a ring of fingerprints. A Set of the ids takes eight times the memory. */
export class CommandIds {
  readonly #ring = new Float64Array(LIMITS.commandIds);
  #count: number;

  constructor(fingerprints: readonly number[] = []) {
    this.#ring.set(fingerprints);
    this.#count = fingerprints.length;
  }

  has(id: string): boolean {
    const newest = Math.min(this.#count, this.#ring.length) - 1;
    return newest >= 0 && this.#ring.lastIndexOf(fingerprint(id), newest) >= 0;
  }

  add(id: string): void {
    this.#ring[this.#count++ % this.#ring.length] = fingerprint(id);
  }

  /** Oldest first. */
  snapshot(): number[] {
    const { length } = this.#ring;
    const fingerprints: number[] = [];
    for (let n = Math.max(0, this.#count - length); n < this.#count; n++)
      fingerprints.push(this.#ring[n % length] as number);
    return fingerprints;
  }
}
