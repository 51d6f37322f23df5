import { pathToFileURL } from "node:url";
import type * as Library from "../../src/index.ts";
import { inProject } from "./product.ts";

export const library: typeof Library = await import(pathToFileURL(inProject("dist/index.js")).href);
