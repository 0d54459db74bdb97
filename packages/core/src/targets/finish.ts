import type { Finish, Reply } from "../model/reply.ts";
import type { StopReasons } from "./providers/adapter.ts";
import * as adapters from "./providers/index.ts";

const OWN_REASONS: StopReasons = { complete: "complete", truncated: "truncated", refused: "refused" };

/** One table for all, since apps and gateways pass on any API's reason. No two APIs use one word differently. */
const FINISH_BY_REASON = new Map(
  [OWN_REASONS, ...Object.values(adapters).map(({ stopReasons }) => stopReasons)]
    .flatMap((reasons) => Object.entries(reasons))
    .flatMap(([finish, words]) => words.split(/\s+/).map((word) => [word, finish as Finish])),
);

/** A reason that is not known to mean "finished" never does: providers add new ones every few months. */
export function ending(reason: string | null | undefined): Pick<Reply, "finish" | "finishReason" | "error"> {
  const finishReason = reason ?? undefined;
  // Some add the details, as in `content_filter: PROHIBITED_CONTENT`.
  const finish = FINISH_BY_REASON.get(
    finishReason?.toLowerCase().replaceAll("-", "_").replace(/:.*/, "") ?? "",
  );
  if (finish) return { finish, finishReason };
  return {
    finish: "transport",
    finishReason,
    error: `the reply ended with the stop reason ${reason ?? "(none)"}`,
  };
}
