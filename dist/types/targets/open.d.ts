import type { Tool } from "../model/message.ts";
import type { TargetDefinition } from "./definition.ts";
import { type Pricing } from "./pricing.ts";
import type { Target, TargetContext } from "./target.ts";
export declare function openTarget(definition: TargetDefinition, context: TargetContext, tools?: Tool[]): Promise<Target>;
/** Adds what every kind of target gets: reasoning set apart, tidy errors, and a price. */
export declare function withCommonSteps(target: Target, pricing: Pricing, { redactor }: TargetContext): Target;
