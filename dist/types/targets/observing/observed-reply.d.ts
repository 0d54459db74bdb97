import type { Reply } from "../../model/reply.ts";
import type { CodeResult } from "../code/user-code.ts";
/** Usage is added up later, where prices are known. */
export declare function withObservations(reply: Reply, result: CodeResult, vars: Readonly<Record<string, unknown>>): Reply;
