// Takes from a worker all that could reach the network, the page or its storage.
// What cannot be taken, `import()`, is refused by the policy that the service worker sets.

/** The language's own names, and a few that only compute. What a browser adds later is not among them. */
const HARMLESS = new Set(
  `globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent
  encodeURI encodeURIComponent escape unescape Object Function Boolean Symbol Number BigInt Math Date String
  RegExp Array Map Set WeakMap WeakSet WeakRef FinalizationRegistry ArrayBuffer SharedArrayBuffer DataView
  Atomics JSON Promise Reflect Proxy Intl Iterator WebAssembly TextDecoder TextEncoder structuredClone
  queueMicrotask performance crypto console atob btoa Blob`.split(/\s+/),
);

export function seal() {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (HARMLESS.has(name) || /^(\w+\d+(Clamped)?Array|[A-Za-z]*Error)$/.test(name)) continue;
      const isGone = Reflect.deleteProperty(owner, name);
      if (!isGone && typeof Reflect.get(owner, name) !== "number") throw new Error(`cannot take ${name} away`);
    }
  }
}
