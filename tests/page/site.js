// Serves web/dist as GitHub Pages would: under a sub-path, packed, and with no headers of ours.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const SUB_PATH = "/someone/cogwheel/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain; charset=utf-8" };

export const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
export const example = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
export const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-background-networking", "--disable-component-update"],
  });

export async function serveSite() {
  const site = { requests: [], bytes: 0, isDown: false };
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    site.requests.push(request.url);
    const path = request.url.split("?")[0];
    const file = new URL(`../../web/dist/${path.slice(SUB_PATH.length) || "index.html"}`, import.meta.url);
    if (!path.startsWith(SUB_PATH) || !existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[extname(file.pathname)];
    const body = type ? gzipSync(readFileSync(file)) : readFileSync(file);
    site.bytes += body.length;
    const packing = type ? { "Content-Encoding": "gzip" } : {};
    response.writeHead(200, { "Content-Type": type ?? "application/octet-stream", "Content-Length": body.length, ...packing }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
