/** The digits of the one number in a text, as JSON would write it. Undefined where it holds none, or several. */
export declare function numeralIn(value: unknown): string | undefined;
/** Whole numbers are compared digit by digit, and others up to the rounding of their last bits, however small they are. */
export declare function isWithin(a: string, b: string, tolerance?: number): boolean;
export declare function isNumber(value: unknown): boolean;
/** Whether a value is a number, and a text is nothing but that number. */
export declare function isSameNumber(value: unknown, written: unknown): boolean;
