// The price library holds every model of every provider as one 600 kB literal, which takes longer to compile than a
// small suite takes to run. This esbuild plugin turns each provider's models into JSON text that is parsed on first use.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const LITERAL = /(?<=^const \w+ = )\[\n[^]*?\n\]/;

export const lazyPrices = {
  name: "lazy-prices",
  setup({ onLoad }) {
    onLoad({ filter: /genai-prices[\\/]dist[\\/]index\.js$/ }, async ({ path }) => {
      const source = readFileSync(path, "utf8");
      const providers = await (await import(pathToFileURL(path).href)).waitForUpdate();
      if (!LITERAL.exec(source)?.[0].includes(`id: "${providers.at(-1).id}"`))
        throw new Error("The price library has changed its layout. Mend scripts/lazy-prices.js.");
      const lazy = providers.map(
        // Only `extractUsage` reads the extractors, and nothing calls it.
        ({ models, extractors: _extractors, ...provider }) => `{
          ...${JSON.stringify(provider)},
          get models() {
            return Object.defineProperty(this, "models", { value: JSON.parse(${JSON.stringify(JSON.stringify(models, withoutProse))}) }).models;
          },
        }`,
      );
      // It sorts its own ASCII keys with `localeCompare`, whose first use loads the locale data.
      const contents = source
        .replace(LITERAL, () => `[${lazy.join(",")}]`)
        .replace(/([\w.]+)\.localeCompare\(([\w.]+)\)/g, "(($1 > $2) - ($1 < $2))");
      return { contents };
    });
  },
};

function withoutProse(key, value) {
  return key === "description" || key === "price_comments" ? undefined : value;
}
