import { fileURLToPath } from "node:url";

/** A path under dist/. This module lies two folders below the package's root, as source and once bundled. */
export function built(path: string): string {
  return fileURLToPath(new URL(`../../dist/${path}`, import.meta.url));
}
