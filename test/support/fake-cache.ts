/** GitHub's cache service and the blob store behind it. A token stands for the ref whose entries it may read and write. */
import { serve } from "./servers.ts";

const SERVICE = "/twirp/github.actions.results.api.v1.CacheService/";

export async function fakeCache() {
  const entries = [];
  const blobs = await serve(() => {});
  const store = async (request, response) => {
    const entry = entries[Number(/\/(\d+)\?/.exec(request.url)[1])];
    if (request.method !== "PUT")
      return response.writeHead(200, { "content-length": entry.bytes.length, etag: "1" }).end(entry.bytes);
    if (request.headers["x-ms-blob-type"] !== "BlockBlob") return response.writeHead(400).end();
    entry.bytes = Buffer.concat(await request.toArray());
    response.writeHead(201).end();
  };
  blobs.http.removeAllListeners("request").on("request", (...given) => void store(...given));
  const urlOf = (entry) => `${blobs.url}/account/container/${entries.indexOf(entry)}?sig=secret`;

  const service = await serve(({ url, headers, body }) => {
    const scope = /^Bearer token-for-(.+)/.exec(headers.authorization)?.[1];
    if (!scope) return { status: 401, body: { code: "unauthenticated", msg: "bad token" } };
    const own = entries.filter((entry) => entry.scope === scope && entry.version === body.version);
    const named = own.find(({ key }) => key === body.key);
    if (url === `${SERVICE}CreateCacheEntry`) {
      if (named) return { status: 409, body: { code: "already_exists", msg: "cache entry already exists" } };
      entries.push({ scope, key: body.key, version: body.version });
      return { body: { ok: true, signed_upload_url: urlOf(entries.at(-1)) } };
    }
    if (url === `${SERVICE}FinalizeCacheEntryUpload`) {
      named.isFinal = String(named.bytes?.length) === body.size_bytes;
      return { body: { ok: named.isFinal, entry_id: "1" } };
    }
    if (url !== `${SERVICE}GetCacheEntryDownloadURL`) return { status: 404, body: { code: "bad_route" } };
    const starts = ({ key }) => key === body.key || body.restore_keys?.some((start) => key.startsWith(start));
    const found = own.findLast((entry) => entry.isFinal && starts(entry));
    return {
      body: found
        ? { ok: true, signed_download_url: urlOf(found), matched_key: found.key }
        : { ok: false, signed_download_url: "", matched_key: "" },
    };
  });
  const envFor = (ref) => ({
    ACTIONS_CACHE_SERVICE_V2: "True",
    ACTIONS_RESULTS_URL: `${service.url}/`,
    ACTIONS_RUNTIME_TOKEN: `token-for-${ref}`,
  });
  return { entries, envFor };
}
