import * as z from "zod";

/** The format in which baselines, runs, audits, migrations and history are stored. */
export const FORMAT = 3;

/** Each format only adds fields, so one schema reads them all. */
export const formatSchema = z.literal([1, 2, FORMAT]);
