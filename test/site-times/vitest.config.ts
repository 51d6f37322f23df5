import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["test/site-times/times.ts"], testTimeout: 600_000 } });
