import type { Migration } from "../baseline/migration.ts";
import { type Audit } from "../judges/audit.ts";
import { type Report } from "./document.ts";
export declare function auditReport(audits: readonly Audit[]): Report;
export declare function migrationReport({ changes, families }: Migration): Report;
