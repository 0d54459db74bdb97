import { type Feature } from "./prompts.ts";
export interface VariantConfig {
    target?: unknown;
    prompt?: Record<string, unknown>;
}
/** `written` is the suite as it was written. A variant's files are no part of it. */
export declare function loadVariant(written: unknown, variant: VariantConfig, directory: string, place: string): Feature;
export declare function chosenVariants(suite: Feature & {
    variants: Record<string, Feature>;
    variantWith: (config: VariantConfig) => Feature;
}, names: readonly string[], models: readonly string[]): Record<string, Feature>;
