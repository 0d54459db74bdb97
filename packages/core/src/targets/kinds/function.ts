import * as z from "zod";
import { callback, settings } from "../../common/schema.ts";
import { codeTarget, openCode } from "../code/open-code.ts";
import { targetKind, timeoutSchema } from "../definition.ts";
import { ANY_PRICE_LIST, priceSchema } from "../pricing.ts";
import type { TargetFunction } from "../target.ts";

const call = callback<TargetFunction>();

export const functionTarget = targetKind(
  z.union([settings({ function: call, timeout: timeoutSchema, price: priceSchema }), call]),
  (given, files) => {
    const config = typeof given === "function" ? { function: given, price: undefined } : given;
    return {
      identity: { function: true },
      codeHash: files.codeHash(config),
      price: config.price,
      priceList: ANY_PRICE_LIST,
      getsAllVariables: true,
      open: async (context) => codeTarget(await openCode(config, context), context.concurrency),
    };
  },
);
