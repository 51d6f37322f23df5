import { pathToFileURL } from "node:url";
import type * as Client from "../../src/client/index.ts";
import type * as Library from "../../src/index.ts";
import { inProject } from "./product.ts";

export const client: typeof Client = await import(pathToFileURL(inProject("dist/client.js")).href);
export const library: typeof Library = await import(pathToFileURL(inProject("dist/index.js")).href);
