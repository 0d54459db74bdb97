// Loaded into a measured process: on exit it reports CPU seconds and peak memory on descriptor 3.
if (require("node:worker_threads").isMainThread && !process.env.BENCH_PROBED) {
  process.env.BENCH_PROBED = "1";
  process.on("exit", () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    require("node:fs").writeSync(
      3,
      JSON.stringify({ cpu: (userCPUTime + systemCPUTime) / 1e6, mib: maxRSS / 1024 }),
    );
  });
}
