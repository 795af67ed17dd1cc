// Keeps the site for use offline, and adds the headers that a static host cannot set.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites may share this origin, and its caches. */
const OURS = `cogwheel ${worker.registration.scope} `;
const CACHE = OURS + SITE_VERSION;
const NEEDED_AT_ONCE = ["./", "main.js", "style.css", "texts.json", "checker-worker.js", "checker.wasm.pack"];
/** A learner's program can load nothing, and can reach no address. */
const RUNNER_POLICY = "default-src 'none'; script-src 'unsafe-eval'";

/** @param {string} address */
async function kept(address) {
  const cache = await caches.open(CACHE);
  const known = await cache.match(address);
  if (known) return known;
  const response = await fetch(address, { cache: "no-cache" });
  // A full disk only means that it is downloaded again.
  const keeping = response.ok && cache.put(address, response.clone()).catch(() => {});
  if (NEEDED_AT_ONCE.includes(address)) await keeping;
  return response;
}

/** @param {URL} url */
async function answer(url) {
  const response = await kept(url.origin + url.pathname.replace(/index\.html$/, ""));
  const headers = new Headers(response.headers);
  // These two allow shared memory, on which the checker waits for a run.
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  if (/\/runners\/\w+\.js$/.test(url.pathname)) headers.set("Content-Security-Policy", RUNNER_POLICY);
  return new Response(response.body, { status: response.status, headers });
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(NEEDED_AT_ONCE.map(kept)).then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (url.startsWith(worker.registration.scope)) event.respondWith(answer(new URL(url)));
});
