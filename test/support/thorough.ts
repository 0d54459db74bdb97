/** `.ci/run` sets this, and runs again every test file that imports this one. */
export const IS_THOROUGH = Boolean(process.env.THOROUGH);

/** How often a slow property is tried: a sixth of its full number, unless the run is thorough or `RUNS` says otherwise. */
export function runsOf(full) {
  return Number(process.env.RUNS ?? (IS_THOROUGH ? full : Math.ceil(full / 6)));
}
