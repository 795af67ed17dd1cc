// The controls of one case. Every control leads to `show`, so none can disagree with another.
import { find } from "./dom.js";
import { markLines } from "./listing.js";
import { savePicture } from "./picture.js";
import { Timeline } from "./timeline.js";
import { Train } from "./train.js";

const TURN_MS = 550;
const STATE_MS = 1000;
const NARROWEST_GEAR_PX = 84;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<Element, Player>} */
const players = new WeakMap();

/** @param {Element} replay */
export function playerOf(replay) {
  if (!players.has(replay)) players.set(replay, new Player(/** @type {HTMLElement} */ (replay)));
  return /** @type {Player} */ (players.get(replay));
}

/**
 * Starts each player when it is first needed, so that 500 cases open as quickly as 5.
 * @param {ParentNode} parent
 */
export function startReplays(parent) {
  const nearView = new IntersectionObserver(
    (entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => playerOf(entry.target)),
    { rootMargin: "600px" },
  );
  for (const replay of parent.querySelectorAll(".replay")) {
    nearView.observe(replay);
    replay.addEventListener("focusin", () => playerOf(replay));
  }
}

class Player {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.append(find(document, "#player", HTMLTemplateElement).content.cloneNode(true));
    this.timeline = new Timeline(JSON.parse(find(root, "script", HTMLScriptElement).text));
    const { scenes, yours, gears, earlier } = this.timeline.script;
    if (yours) this.part(".yours b").textContent = yours.label;
    else this.part(".yours").remove();
    this.source = /** @type {HTMLElement | null} */ (root.querySelector(".source"));
    if (this.source) this.part(".stage").after(this.source);
    this.trains = [...root.querySelectorAll("figure")].map((figure) => new Train(figure));
    this.slider = find(root, ".position", HTMLInputElement);
    this.pan = find(root, ".pan .slide", HTMLInputElement);
    this.lookAt = find(root, ".look-at", HTMLInputElement);
    this.goTo = find(root, ".go-to", HTMLInputElement);
    this.follow = find(root, ".follow", HTMLInputElement);
    this.slider.max = String(this.timeline.end);
    this.lookAt.max = String(gears.length);
    [this.goTo.min, this.goTo.max] = [String(earlier), String(earlier + scenes.length - 1)];
    this.rows = scenes.map((scene, move) => this.addRow(scene, move));
    this.timer = 0;
    this.listen();
    this.fit();
    this.show(yours ? 2 * (yours.parting ?? Infinity) : 0);
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  /**
   * @param {import("./timeline.js").Scene} scene
   * @param {number} move
   */
  addRow({ title, score }, move) {
    const row = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
    row.append(title, Object.assign(document.createElement("b"), { textContent: score }));
    row.classList.toggle("parting", move === this.timeline.script.yours?.parting);
    row.addEventListener("click", ({ detail }) => {
      this.show(2 * move - 1);
      // On a phone the list is far below the gears. Keys leave the view on the row that has the focus.
      if (detail > 0) this.part(".sides").scrollIntoView({ block: "nearest" });
    });
    this.part("ol").appendChild(document.createElement("li")).append(row);
    return row;
  }

  listen() {
    const back = () => this.show(this.timeline.state - 1);
    const next = () => this.step(false);
    const play = () => (this.timer ? this.show(this.timeline.state) : this.play());
    const save = () => {
      const { number, isComparing } = this.timeline;
      savePicture(this.root, `${this.root.dataset.fileStem}-move-${number}${isComparing ? "-compare" : ""}.png`);
    };
    for (const [name, action] of Object.entries({ back, next, play, save })) {
      this.part(`.${name}`).addEventListener("click", action);
    }
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    // Playing on would overwrite the number as it is typed.
    this.goTo.addEventListener("focus", () => this.show(this.timeline.state));
    for (const box of [this.goTo, this.lookAt]) {
      for (const event of ["focus", "click"]) box.addEventListener(event, () => box.select());
    }
    this.goTo.addEventListener("change", () => {
      if (!this.goTo.reportValidity()) return;
      const move = this.goTo.valueAsNumber - this.timeline.script.earlier;
      this.show(Number.isNaN(move) ? this.timeline.state : 2 * move - 1);
    });
    for (const control of [this.follow, this.pan, this.lookAt]) {
      control.addEventListener("input", () => {
        if (!control.reportValidity()) return;
        if (control !== this.follow) this.follow.checked = false;
        if (control !== this.lookAt) this.lookAt.value = "";
        this.paint();
      });
    }
    new ResizeObserver(() => this.fit()).observe(this.root);
    if (this.source) new ResizeObserver(() => this.describeYours()).observe(this.source);

    /** @type {Record<string, () => unknown>} */
    const keys = { ArrowLeft: back, ArrowRight: next, Home: () => this.show(0), End: () => this.show(Infinity), " ": play };
    /** @param {KeyboardEvent} event */
    const actionOf = ({ key, target, altKey, ctrlKey, metaKey }) => {
      const isField = target instanceof HTMLInputElement && target.type !== "range";
      if (altKey || ctrlKey || metaKey || isField) return;
      const isRow = this.rows.includes(/** @type {HTMLButtonElement} */ (target));
      if (key === " " && target instanceof HTMLButtonElement) return;
      const step = { ArrowDown: 1, ArrowUp: -1 }[key];
      if (isRow && step) return () => this.rows[this.timeline.move + step]?.click();
      return target === this.pan && key !== " " ? undefined : keys[key];
    };
    this.root.addEventListener("keydown", (event) => {
      const action = actionOf(event);
      if (action) event.preventDefault();
      action?.();
    });
  }

  /** Shows as many gears as stay readable. A phone has room for a second line of a lone train. */
  fit() {
    const gears = this.timeline.script.gears.length;
    const columns = Math.min(gears, Math.max(4, Math.floor(this.trains[0].svg.clientWidth / NARROWEST_GEAR_PX)));
    if (columns === this.trains[0].columns) return;
    const count = Math.min(gears, columns === 4 && this.trains.length === 1 ? 8 : columns);
    for (const train of this.trains) train.resize(count, columns);
    this.pan.max = String(gears - count);
    this.part(".pan").hidden = gears === count;
    this.paint();
  }

  play() {
    if (this.timeline.state === this.timeline.end) this.show(0);
    this.step(true);
  }

  /** @param {boolean} goesOn */
  step(goesOn) {
    const turns = this.timeline.isComparing;
    this.show(this.timeline.state + 1, goesOn);
    if (turns && !reducedMotion.matches) for (const train of this.trains) train.spin(TURN_MS);
  }

  /**
   * @param {number} state
   * @param {boolean} [goesOn]
   */
  show(state, goesOn = false) {
    clearTimeout(this.timer);
    for (const animation of this.root.getAnimations({ subtree: true })) animation.cancel();
    const rowBefore = this.rows[this.timeline.move];
    this.timeline.state = Math.min(Math.max(state, 0), this.timeline.end);
    this.timer = goesOn && this.timeline.state < this.timeline.end ? setTimeout(() => this.step(true), STATE_MS) : 0;
    this.paint();
    this.describe();
    if (this.timeline.script.yours) this.describeYours();
    this.markRow(rowBefore, this.rows[this.timeline.move]);
  }

  paint() {
    const { timeline } = this;
    const { script, done, state, end, isComparing } = timeline;
    const [right, yours] = this.trains;
    const sought = this.lookAt.valueAsNumber - 1;
    const middle = this.follow.checked ? timeline.subject(right.slots.length) : sought;
    if (middle !== undefined && middle >= 0) this.pan.valueAsNumber = middle - Math.floor(right.slots.length / 2);
    const view = { leftmost: this.pan.valueAsNumber, sought };
    right.paint(view, (index) => timeline.rightLook(index), script.scenes[done][isComparing ? "sum_before" : "sum"]);
    yours?.paint(view, (index) => timeline.yourLook(index), (state === end && script.yours?.printed) || "");
  }

  describeYours() {
    const { timeline } = this;
    const scene = timeline.yourScene(timeline.move);
    this.part(".remark").textContent = timeline.isComparing ? "" : scene.remark;
    this.part(".remark").classList.toggle("wrong", timeline.script.yours?.parting !== null);
    this.trains[1].svg.classList.toggle("cogwheel-unseen", timeline.yourScene(timeline.done).unseen);
    if (this.source) markLines(this.source, scene, (gear) => !timeline.isComparing && timeline.yourLook(gear).differs);
  }

  describe() {
    const { scene, state, end, number, isComparing, script } = this.timeline;
    const [caption, play] = [this.part(".caption"), this.part(".play")];
    const phase = state === 0 ? "" : ` · ${caption.dataset[isComparing ? "compare" : "turned"]}`;
    this.part(".caption b").textContent = scene.title + phase;
    // With two rows in view, the sentence must say which it is about.
    const whose = script.yours && state > 0 ? `${this.part(".right b").textContent}: ` : "";
    this.part(".caption .sentence").textContent = whose + (isComparing ? scene.reason : scene.result);
    this.goTo.valueAsNumber = number;
    this.part(".counter").textContent = `/ ${script.total}${phase}`;
    this.slider.ariaValueText = `${number} / ${script.total}${phase}`;
    this.slider.valueAsNumber = state;
    play.textContent = play.dataset[this.timer ? "pause" : "play"] ?? "";
    this.part(".back").ariaDisabled = String(state === 0);
    this.part(".next").ariaDisabled = String(state === end);
  }

  /**
   * The list scrolls only as far as it must, so a row stays under the pointer that chose it.
   * @param {HTMLElement} before
   * @param {HTMLElement} row
   */
  markRow(before, row) {
    before.removeAttribute("aria-current");
    before.tabIndex = -1;
    row.setAttribute("aria-current", "step");
    row.tabIndex = 0;
    const list = this.part("ol");
    if (list.contains(document.activeElement)) row.focus({ preventScroll: true });
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    if (!row.matches(":hover")) list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
  }
}
