import * as actions from "@actions/core";
import { explainError } from "@stillgood/core/common/errors";
import { forLog } from "@stillgood/core/common/words";
import { runAction } from "./action.ts";

// The runner cancels a job with SIGINT, and kills it ten seconds later.
const stop = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => stop.abort());

try {
  await runAction(stop.signal);
} catch (error) {
  actions.setOutput("outcome", "error");
  actions.setFailed(forLog(explainError(error)));
}
