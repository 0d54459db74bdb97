export { anthropic } from "./anthropic.ts";
export { bedrock } from "./bedrock.ts";
export { azure, openAi, openAiCompatible } from "./chat.ts";
export { gemini } from "./gemini.ts";
export { responses } from "./responses.ts";
