import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { hashOf } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import type { Rubric } from "../judges/judge.ts";
import { placeholdersIn } from "../model/template.ts";
import type { Check, CheckType } from "./check.ts";
import * as types from "./types/index.ts";

const TYPES = Object.values(types);
type Schema = (typeof TYPES)[number]["schema"];

export const checkSchema = z.discriminatedUnion(
  "type",
  TYPES.map(({ schema }) => schema) as [Schema, ...Schema[]],
);
export type CheckConfig = z.output<typeof checkSchema>;

/** Gives each check an id that none of `earlier` has, and reads its files. */
export function loadChecks(
  configs: readonly CheckConfig[],
  earlier: readonly Check[],
  files: SuiteFiles,
  place: string,
): Check[] {
  const taken = new Set(earlier.map((check) => check.id));
  return configs.map((config) => {
    if (config.id && taken.has(config.id)) {
      throw new StillgoodError(
        "bad-suite",
        `${place}: two checks have the id ${quote(config.id)}. Rename one.`,
      );
    }
    let id = config.id ?? config.type;
    for (let number = 2; taken.has(id); number++) id = `${config.type}-${number}`;
    taken.add(id);
    return loadCheck(config, id, files);
  });
}

function loadCheck(config: CheckConfig, id: string, files: SuiteFiles): Check {
  const { type, on, not } = config;
  const definition: CheckType<z.ZodType> = TYPES.find(({ schema }) => schema.shape.type.value === type)!;
  const logic = definition.load(config, files);
  const threshold = "threshold" in config ? config.threshold : undefined;
  const hash = hashOf({ ...config, id, threshold: undefined, ...logic.contents });
  // Two functions with the same source may close over different values.
  const hasFunction = Object.values(config).some((value) => typeof value === "function");
  return {
    ...logic,
    id,
    type,
    on,
    not,
    threshold,
    hash,
    sharingKey: hasFunction ? config : `${hash} ${threshold}`,
    needs: placeholdersIn([logic.asks?.text, logic.reference]),
    rubric: logic.asks && { ...logic.asks, id, hash, not },
  };
}

export function rubricsIn(checks: readonly Check[]): Rubric[] {
  return checks.flatMap(({ rubric }) => rubric ?? []);
}
