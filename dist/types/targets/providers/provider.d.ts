import type { ProviderConfig } from "../../suite/target-schema.ts";
import type { Environment, Target, TargetContext, Tool } from "../target.ts";
/** The variable that holds the key, where one is sent. */
export declare function keyEnvOf(config: ProviderConfig, env: Environment): string | undefined;
/** What is wrong with a provider's settings, where that shows without a call. */
export declare function providerProblem({ provider, baseUrl, model, params, }: ProviderConfig): string | undefined;
export declare function providerTarget(config: ProviderConfig, context: TargetContext, tools?: Tool[]): Promise<Target>;
