import { nonEmpty, settings } from "../../common/schema.ts";
import { codeTarget, openCode } from "../code/open-code.ts";
import { pythonSchema, targetKind, timeoutSchema } from "../definition.ts";
import { ANY_PRICE_LIST, priceSchema } from "../pricing.ts";

export const moduleTarget = targetKind(
  settings({ module: nonEmpty, python: pythonSchema, timeout: timeoutSchema, price: priceSchema }),
  (config, files) => ({
    identity: { module: config.module },
    codeHash: files.codeHash(config),
    python: config.python,
    price: config.price,
    priceList: ANY_PRICE_LIST,
    getsAllVariables: true,
    runsInFolder: true,
    tryOut: (context) => openCode(config, context),
    open: async (context) => codeTarget(await openCode(config, context), context.concurrency),
  }),
);
