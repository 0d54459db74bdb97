/** Which judge decides which family, given the audits. */
import * as z from "zod";
import { unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { approves, type Audit, bindingOf, MIN_LABELS } from "./audit.ts";
import { familiesNaming, type Judge, type JudgedSuite } from "./judge.ts";
import { HUMAN } from "./reviews.ts";

/** For each judge, the families that its audit sends elsewhere. "" stands for cases without a family. */
export const routesSchema = z.record(z.string(), z.record(z.string(), z.string()));
export type Routes = z.output<typeof routesSchema>;

export interface Routing {
  routes: Routes;
  /** Why judged results cannot be trusted yet. Each names the command that mends it. */
  blockers: string[];
  /** The judges whose audit is missing or stale. */
  unaudited: string[];
}

/** Sends each family to the first judge in its chain that is approved for it, by today's `maxDisagreement`. */
export function routingOf(suite: JudgedSuite, audits: readonly Audit[]): Routing {
  const routing: Routing = { routes: {}, blockers: [], unaudited: [] };
  if (!Object.values(suite.judges).some((judge) => judge.oracle)) return routing;
  const current = Object.values(suite.judges).flatMap((judge) =>
    audits.filter(
      ({ name, binding }) => judge.oracle && name === judge.name && binding === bindingOf(judge, suite),
    ),
  );

  const decider = (judge: Judge, family: string | undefined): string => {
    if (!judge.oracle) return judge.name;
    const audit = current.find(({ name }) => name === judge.name);
    if (!audit) {
      const state = audits.some(({ name }) => name === judge.name)
        ? "is stale: the judge, its rubric or its oracle has changed"
        : "is missing";
      routing.unaudited.push(judge.name);
      routing.blockers.push(`The audit of the judge ${quote(judge.name)} ${state}. ${RENEW_AUDIT}`);
    } else if (!approves(audit, family, judge)) {
      if (judge.fallback === HUMAN) return HUMAN;
      const fallback = suite.judges[judge.fallback ?? ""];
      if (fallback) return decider(fallback, family);
      routing.blockers.push(
        `The judge ${quote(judge.name)} is not approved for ${family ? `the family ${quote(family)}` : "cases without a family"}: ` +
          `it disagrees with its oracle too often, has under ${MIN_LABELS} labels, or has not shown that it can say both pass and fail. ` +
          "Give it a `fallback`, or mend it and run `stillgood judge audit`.",
      );
    }
    return judge.name;
  };

  for (const judge of Object.values(suite.judges)) {
    for (const family of familiesNaming(judge, suite)) {
      const name = decider(judge, family);
      if (name !== judge.name)
        routing.routes[judge.name] = { ...routing.routes[judge.name], [family ?? ""]: name };
    }
  }
  return { ...routing, blockers: unique(routing.blockers), unaudited: unique(routing.unaudited) };
}

const RENEW_AUDIT = "Run `stillgood judge audit` and commit the result.";

/** An audit holds for the revision that it measured, not for whatever is served under the same name later. */
export function outdatedAudits(
  suite: JudgedSuite,
  audits: readonly Audit[],
  served: Record<string, string[]>,
): Map<string, string> {
  return new Map(
    audits.flatMap(({ name, served: audited }) => {
      const other = suite.judges[name]?.oracle && served[name]?.find((model) => !audited.includes(model));
      return other
        ? [
            [
              name,
              `The judge ${quote(name)} is now served as ${quote(other)}, so its audit is stale. ${RENEW_AUDIT}`,
            ],
          ]
        : [];
    }),
  );
}

export function routedJudge(name: string, family: string | undefined, routes: Routes): string {
  const elsewhere = routes[name];
  return elsewhere && Object.hasOwn(elsewhere, family ?? "") ? elsewhere[family ?? ""]! : name;
}
