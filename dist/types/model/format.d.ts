import * as z from "zod";
/** The format in which baselines, runs, audits, migrations and history are stored. */
export declare const FORMAT = 3;
/** Each format only adds fields, so one schema reads them all. */
export declare const formatSchema: z.ZodLiteral<1 | 2 | 3>;
