// Loaded into each server with --import, so that all are measured alike and none is changed.

export interface Usage {
  readonly cpuMicroseconds: number;
  /** The most resident memory that the process has held. */
  readonly peakBytes: number;
}

process.on("message", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send?.({ cpuMicroseconds: userCPUTime + systemCPUTime, peakBytes: maxRSS * 1024 } satisfies Usage);
});
// No server outlives the run, however that ends.
process.on("disconnect", () => process.exit(1));
process.channel?.unref();
