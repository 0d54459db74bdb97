/**
 * The metadata of all events as one value. Objects are merged key by key and lists are joined, so that a path into it
 * works however many events there were. Other values become a list where they differ.
 */
export declare function joinedMetadata(values: readonly unknown[]): unknown;
