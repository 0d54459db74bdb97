/** Tells the hunks that choose an address, a credential or a provider. A mix of them could send a key to the wrong host. */
import type { Hunk } from "../changes/hunks.ts";
export declare function touchesConnection(hunk: Hunk): boolean;
/** A model's name means nothing at another address. */
export declare function namesModel(hunk: Hunk): boolean;
/** Whether undoing these hunks would bring back another host and no other credential, so that today's key would go to it. */
export declare function movesHostAlone(hunks: readonly Hunk[]): boolean;
/** A key that the change removed is in no variable of today's, so it is blanked by its look. */
export declare function withoutKeys(hunk: Hunk): Hunk;
