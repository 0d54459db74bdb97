/**
 * GitHub's cache service. What a pull request's run writes there can be read and written by that pull request's runs
 * alone. The toolkit's own client would bring Azure's SDK into the bundle, for one upload and one download.
 */
import { hash } from "node:crypto";
import * as z from "zod";

const SERVICE = "/twirp/github.actions.results.api.v1.CacheService";
/** Entries are found only under the version that they were saved with. */
const VERSION = hash("sha256", "stillgood: a run's files as gzipped JSON");
const TIMEOUT_MS = 60_000;

const answerSchema = z.object({
  ok: z.boolean().default(false),
  message: z.string().optional(),
  signed_upload_url: z.string().optional(),
  signed_download_url: z.string().optional(),
});

export interface Cache {
  /** The latest entry whose key starts with `prefix`. */
  latest: (prefix: string) => Promise<Buffer | undefined>;
  save: (key: string, bytes: Buffer<ArrayBuffer>) => Promise<void>;
}

/** Undefined on a runner that offers no such service, as on GitHub Enterprise Server. */
export function actionsCache(env = process.env): Cache | undefined {
  const {
    ACTIONS_RESULTS_URL: origin,
    ACTIONS_RUNTIME_TOKEN: token,
    ACTIONS_CACHE_SERVICE_V2: isOffered,
  } = env;
  if (!origin || !token || !isOffered) return undefined;
  const ask = async (method: string, fields: object): Promise<z.output<typeof answerSchema>> => {
    const response = await send(new URL(`${SERVICE}/${method}`, origin).href, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify({ ...fields, version: VERSION }),
    });
    return answerSchema.parse(await response.json());
  };
  return {
    async latest(prefix) {
      const { ok, signed_download_url: url } = await ask("GetCacheEntryDownloadURL", {
        key: prefix,
        restore_keys: [prefix],
      });
      return ok && url ? Buffer.from(await (await send(url)).arrayBuffer()) : undefined;
    },
    async save(key, bytes) {
      const { ok, message, signed_upload_url: url } = await ask("CreateCacheEntry", { key });
      if (!ok || !url) throw new Error(message || "the cache refused the entry");
      await send(url, { method: "PUT", headers: { "x-ms-blob-type": "BlockBlob" }, body: bytes });
      const finalized = await ask("FinalizeCacheEntryUpload", { key, size_bytes: String(bytes.length) });
      if (!finalized.ok) throw new Error(finalized.message || "the cache did not keep the entry");
    },
  };
}

/** The error names no address, since a signed one is a credential. */
async function send(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`the cache answered with status ${response.status}`);
  return response;
}
