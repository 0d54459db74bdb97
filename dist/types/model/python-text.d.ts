/** The same value in JSON's notation. Undefined where the text holds anything but Python's plain values. */
export declare function pythonAsJson(text: string): string | undefined;
