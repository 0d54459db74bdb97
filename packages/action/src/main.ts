import * as actions from "@actions/core";
import { explainError } from "@stillgood/core/common/errors";
import { forLog } from "@stillgood/core/common/words";

// The runner cancels a job with SIGINT, and kills it ten seconds later.
const stop = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => stop.abort());

try {
  const { runAction } = await import("./action.ts");
  await runAction(stop.signal);
} catch (error) {
  actions.setOutput("outcome", "error");
  actions.setFailed(forLog(explainError(error)));
}
