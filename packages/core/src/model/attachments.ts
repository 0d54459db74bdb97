/** The images and PDFs among a case's variables, at any depth. */
import { basename } from "node:path";
import { Attachment } from "../common/attachment.ts";
import { isRecord, isStructured, mapValues } from "../common/values.ts";

export function attachmentsIn(value: unknown): Attachment[] {
  if (value instanceof Attachment) return [value];
  return isStructured(value) ? Object.values(value as object).flatMap(attachmentsIn) : [];
}

/** The value with each file passed through `change`. A part that holds no file is not copied. */
export function mapAttachments(value: unknown, change: (file: Attachment) => unknown): unknown {
  if (value instanceof Attachment) return change(value);
  if (attachmentsIn(value).length === 0) return value;
  if (isRecord(value)) return mapValues(value, (item) => mapAttachments(item, change));
  return (value as unknown[]).map((item) => mapAttachments(item, change));
}

/** A value as a report shows it. */
export function withFileNames(value: unknown): unknown {
  return mapAttachments(value, ({ path }) => basename(path));
}
