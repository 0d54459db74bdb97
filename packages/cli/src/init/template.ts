import { readFileSync } from "node:fs";

/** The bundler puts these beside the program. */
export function template(name: string): string {
  return readFileSync(new URL(`./templates/${name}`, import.meta.url), "utf8");
}
