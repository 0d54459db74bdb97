import * as z from "zod";
import * as kinds from "./kinds/index.ts";

export const targetSchema = z.union(
  Object.values(kinds),
  "must be { provider, model }, { module }, { http }, { command }, { replay } or a function.",
);
