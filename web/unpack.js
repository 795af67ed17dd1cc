/**
 * The site packs its large files itself, so that their size does not depend on the server.
 * @param {Response | Blob} packed
 */
export function unpack(packed) {
  const stream = packed instanceof Blob ? packed.stream() : packed.body;
  const headers = { "Content-Type": "application/wasm" };
  return new Response(stream?.pipeThrough(new DecompressionStream("gzip")), { headers });
}
