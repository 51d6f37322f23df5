interface Bucket {
  left: number;
  at: number;
}

const MOST_KEYS = 10_000;

/** A token bucket for each key. */
export class RateLimit {
  readonly #buckets = new Map<string, Bucket>();
  readonly #perSecond: number;
  readonly #burst: number;

  constructor(perSecond: number, burst: number) {
    this.#perSecond = perSecond;
    this.#burst = burst;
  }

  /** Counts one request, unless it is over the limit. */
  allows(key: string, now = performance.now()): boolean {
    let bucket = this.#buckets.get(key);
    if (!bucket) {
      // Strangers choose their addresses, and must not choose how much memory this takes.
      if (this.#buckets.size >= MOST_KEYS) this.#buckets.clear();
      bucket = { left: this.#burst, at: now };
      this.#buckets.set(key, bucket);
    }
    bucket.left = Math.min(this.#burst, bucket.left + ((now - bucket.at) * this.#perSecond) / 1000);
    bucket.at = now;
    if (bucket.left < 1) return false;
    bucket.left--;
    return true;
  }
}
