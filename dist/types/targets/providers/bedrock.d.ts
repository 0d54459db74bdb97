import type { ProviderConfig } from "../../suite/target-schema.ts";
import type { HttpRequest } from "../http/connection.ts";
import type { Environment } from "../target.ts";
import { type Adapter } from "./adapter.ts";
export declare const bedrock: Adapter;
export declare function bedrockRegion(config: ProviderConfig, env: Environment): string;
/** Requests are signed where there is no bearer token but there are AWS credentials. */
export declare function usesSigV4({ provider, apiKeyEnv }: ProviderConfig, env: Environment): boolean;
export declare function awsSigner(config: ProviderConfig, env: Environment): (request: HttpRequest) => Promise<HttpRequest>;
