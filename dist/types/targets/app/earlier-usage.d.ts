import type { Usage } from "../../model/reply.ts";
/** An app's usage as version 0.2 read it, where that differs. Costs in a baseline of that version rest on it. */
export declare function earlierUsage(reported: unknown, today: Usage | undefined): Usage | undefined;
