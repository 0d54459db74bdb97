import type { Check } from "../../suite/checks.ts";
import type { Variables } from "../../suite/template.ts";
/** Why a check could not tell this case's good replies from its bad ones, if it could not. */
export declare function flawOf(check: Check, variables: Variables): string | undefined;
