import { commandLine, settings } from "../../common/schema.ts";
import type { Reply } from "../../model/reply.ts";
import { readPrintedReply } from "../app/printed.ts";
import { PROCESSES_AT_ONCE } from "../code/command.ts";
import { codeTarget, openCode } from "../code/open-code.ts";
import { targetKind, timeoutSchema } from "../definition.ts";
import { addressesProblem, observedEndpoints, observeSchema } from "../pass-through/addresses.ts";
import { ANY_PRICE_LIST, priceSchema } from "../pricing.ts";
import { unfilledEnvProblem } from "../secrets.ts";

export const commandTarget = targetKind(
  settings({ command: commandLine, observe: observeSchema, timeout: timeoutSchema, price: priceSchema }),
  (config, files) => ({
    identity: { command: config.command },
    problem:
      addressesProblem(config.observe) ??
      // A shell fills in the line that it is given.
      (config.command.includes("-c")
        ? undefined
        : unfilledEnvProblem(config.command, "a shell's line, as in [sh, -c, LINE]")),
    observedEndpoints: observedEndpoints(config.observe),
    codeHash: files.codeHash(config),
    price: config.price,
    priceList: ANY_PRICE_LIST,
    getsAllVariables: true,
    runsInFolder: true,
    canPlayBack: Boolean(config.observe),
    async open(context) {
      const read = (stdout: unknown): Reply => readPrintedReply(String(stdout));
      return codeTarget(await openCode(config, context), context.concurrency ?? PROCESSES_AT_ONCE, read);
    },
  }),
);
