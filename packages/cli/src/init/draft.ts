/** A suite that is about to be written. */
export interface Draft {
  suite: string;
  /** By their paths from the suite. */
  files: Record<string, string>;
  /** The variables that hold its providers' keys. */
  keys: string[];
  notConverted: string[];
  /** What was converted, and means something a little different now. */
  changed: string[];
}
