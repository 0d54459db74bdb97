import type { Rules } from "../../evidence/snapshot.ts";
import { type Pair } from "../pairs.ts";
import { type Standard } from "../rule.ts";
export declare function withinMargin(margin: number): Standard;
/** For the winner's fresh samples: it passes where it clears the margin by so many standard errors. */
export declare function marginCleared(margin: number, standardErrors: number): Standard;
/** How many fresh rounds it takes to confirm a winner that is as noisy as these samples. */
export declare function roundsToConfirm(pairs: readonly Pair[], rules: Rules, margin: number): number;
