import type { Suite } from "./suite.ts";
type Path = (string | number)[];
export declare function validateSuite(suite: Suite, placeOf: (path: Path) => string): void;
export declare function validateVariant(suite: Suite, place: string): void;
export {};
