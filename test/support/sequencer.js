import Sequencer from "@jest/test-sequencer";

/** These take long for their size, which is all that jest has to go by in a fresh clone. */
const LONG = /\b(action.src.\w+|install|workflows|examples|llama|recipes|user-code|page|client)\.test\.ts$/;

/** Starts the long files first, so that none of them is left to run alone at the end. */
export default class LongFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => LONG.test(b.path) - LONG.test(a.path));
  }
}
