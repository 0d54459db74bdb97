import { type Reply } from "../model/reply.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import type { TargetContext } from "../targets/target.ts";
import type { Session } from "../session/session.ts";
export declare function hasToolLoop(item: Case, suite: Suite): boolean;
/** Throws now for a module that does not load. */
export declare function openTools(suite: Suite, context: TargetContext): Promise<void>;
/** The reply with each call's result, or else as the failure that ends the conversation. */
export declare function withResults({ suite, context }: Session, item: Case, reply: Reply, earlier: readonly Reply[], step: number): Promise<Reply>;
