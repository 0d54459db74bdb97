import * as z from "zod";
/** The format in which baselines, runs, audits, migrations and history are stored. */
export declare const FORMAT = 2;
/** Format 2 only adds fields, so one schema reads both. */
export declare const formatSchema: z.ZodLiteral<1 | 2>;
