/** Which judge decides which family, given the audits. */
import * as z from "zod";
import { type Audit } from "./audit.ts";
import { type JudgedSuite } from "./judge.ts";
/** For each judge, the families that its audit sends elsewhere. "" stands for cases without a family. */
export declare const routesSchema: z.ZodRecord<z.ZodString, z.ZodRecord<z.ZodString, z.ZodString>>;
export type Routes = z.output<typeof routesSchema>;
export interface Routing {
    routes: Routes;
    /** Why judged results cannot be trusted yet. Each names the command that mends it. */
    blockers: string[];
    /** The judges whose audit is missing or stale. */
    unaudited: string[];
}
/** Sends each family to the first judge in its chain that is approved for it, by today's `maxDisagreement`. */
export declare function routingOf(suite: JudgedSuite, audits: readonly Audit[]): Routing;
/** An audit holds for the revision that it measured, not for whatever is served under the same name later. */
export declare function outdatedAudits(suite: JudgedSuite, audits: readonly Audit[], served: Record<string, string[]>): Map<string, string>;
export declare function routedJudge(name: string, family: string | undefined, routes: Routes): string;
