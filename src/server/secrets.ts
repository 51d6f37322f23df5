import { hash, randomBytes, timingSafeEqual } from "node:crypto";

/** 192 random bits, in characters that are safe in a link. */
export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

/** Not a secret, but random so that it tells nothing of the other tables. */
export function newTableId(): string {
  return randomBytes(6).toString("hex");
}

/** A secret is too random to be guessed from its hash, so a slow, salted one would add nothing. */
export function hashOf(secret: string): string {
  return hash("sha256", secret, "hex");
}

export function isSameHash(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(a), Buffer.from(b));
}
