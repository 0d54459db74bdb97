/** Works through items, `width` at a time. After an error it starts no more, and rethrows once all rest. */
export declare function inPool<T>(items: Iterable<T> | AsyncIterable<T>, width: number, work: (item: T) => Promise<void>): Promise<void>;
