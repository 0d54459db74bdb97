import { nonEmpty, settings } from "../../common/schema.ts";
import { parseModuleName } from "../../files/module-name.ts";
import { codeTarget, openCode } from "../code/open-code.ts";
import { pythonSchema, targetKind, timeoutSchema } from "../definition.ts";
import {
  addressesProblem,
  type Observe,
  observedEndpoints,
  observeSchema,
} from "../pass-through/addresses.ts";
import { ANY_PRICE_LIST, priceSchema } from "../pricing.ts";
import { observedModule } from "../observing/observed-module.ts";

export const moduleTarget = targetKind(
  settings({
    module: nonEmpty,
    python: pythonSchema,
    observe: observeSchema,
    timeout: timeoutSchema,
    price: priceSchema,
  }),
  (config, files) => ({
    identity: { module: config.module },
    codeHash: files.codeHash(config),
    problem: observeProblem(config.module, config.observe),
    observedEndpoints: observedEndpoints(config.observe),
    python: config.python,
    price: config.price,
    priceList: ANY_PRICE_LIST,
    getsAllVariables: true,
    runsInFolder: true,
    canPlayBack: parseModuleName(config.module).isPython ? Boolean(config.observe) : config.observe !== false,
    tryOut: (context) => openCode(config, context),
    async open(context) {
      const isWatched = config.observe !== false && !parseModuleName(config.module).isPython;
      const run = isWatched
        ? observedModule((watching) => openCode({ ...config, watching }, context), context)
        : openCode(config, context);
      return codeTarget(await run, context.concurrency);
    },
  }),
);

function observeProblem(module: string, observe: Observe): string | undefined {
  if (parseModuleName(module).isPython) return addressesProblem(observe);
  return typeof observe === "object"
    ? "`observe` needs no addresses for JavaScript, which is observed as it is. Remove the key."
    : undefined;
}
