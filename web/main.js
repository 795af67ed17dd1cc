// Starts the page. It must first be served by its service worker, which may take one reload.
import { find, part } from "../src/explain/web/dom.js";
import { Checker } from "./checker.js";
import { wireControls } from "./controls.js";
import { wireLearning } from "./learn.js";

const RELOADED = "cogwheel-reloaded";

async function isIsolated() {
  const { serviceWorker } = navigator;
  // A new version of the site takes over in the same way. The draft is saved already.
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  const registering = serviceWorker.register("service-worker.js");
  if (serviceWorker.controller && crossOriginIsolated) {
    registering.catch(() => "offline, so the kept version stays");
    sessionStorage.removeItem(RELOADED);
    return true;
  }
  // A forced reload goes round a worker that is active.
  if ((await registering).active?.state === "activated") {
    if (sessionStorage.getItem(RELOADED)) throw new Error("the page cannot be isolated");
    sessionStorage.setItem(RELOADED, "yes");
    location.reload();
  }
  return false;
}

async function start() {
  if (!(await isIsolated())) return;
  const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language;
  const lang = wanted.startsWith("ko") ? "ko" : "en";
  const checker = new Checker(lang);
  const texts = await (await fetch("texts.json")).json();
  document.body.innerHTML = await checker.ask({ kind: "shell" });
  document.documentElement.lang = lang;
  document.title = `${find(document, "h1", HTMLElement).textContent} · cogwheel`;
  wireLearning(texts[lang]);
  wireControls(checker);
}

start().catch((error) => {
  part("loading").hidden = true;
  part("unsupported").hidden = false;
  find(document, "#unsupported code", HTMLElement).textContent = String(error);
});
