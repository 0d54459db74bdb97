export { commandTarget } from "./command.ts";
export { functionTarget } from "./function.ts";
export { httpTarget } from "./http.ts";
export { moduleTarget } from "./module.ts";
export { providerTarget } from "./provider.ts";
export { replayTarget } from "./replay.ts";
