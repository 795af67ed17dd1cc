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

export class Player {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.append(find(document, "#player", HTMLTemplateElement).content.cloneNode(true));
    this.timeline = new Timeline(JSON.parse(find(root, "script", HTMLScriptElement).text));
    const { scenes, yours, gears } = this.timeline.script;
    if (yours) this.part(".yours b").textContent = yours.label;
    else this.part(".yours").remove();
    this.source = /** @type {HTMLElement | null} */ (root.querySelector(".source"));
    if (this.source) this.part(".stage").after(this.source);
    this.trains = [...root.querySelectorAll("figure")].map((figure) => new Train(figure));
    this.slider = find(root, ".position", HTMLInputElement);
    this.pan = find(root, ".pan .slide", HTMLInputElement);
    this.lookAt = find(root, ".look-at", HTMLInputElement);
    this.follow = find(root, ".follow", HTMLInputElement);
    this.slider.max = String(this.timeline.end);
    this.lookAt.max = String(gears.length);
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
    row.addEventListener("click", () => this.show(2 * move - 1));
    this.part("ol").appendChild(document.createElement("li")).append(row);
    return row;
  }

  listen() {
    const back = () => this.show(this.timeline.state - 1);
    const next = () => this.step(false);
    const play = () => (this.timer ? this.show(this.timeline.state) : this.play());
    const save = () => savePicture(this.root, `gears-${this.timeline.move}${this.timeline.isComparing ? "-compare" : ""}.png`);
    for (const [name, action] of Object.entries({ back, next, play, save })) {
      this.part(`.${name}`).addEventListener("click", action);
    }
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    this.follow.addEventListener("input", () => this.paint());
    this.pan.addEventListener("input", () => this.stopFollowing());
    this.lookAt.addEventListener("input", () => {
      if (!this.lookAt.valueAsNumber) return;
      this.centre(this.lookAt.valueAsNumber - 1);
      this.stopFollowing();
    });
    new ResizeObserver(() => this.fit()).observe(this.root);

    /** @type {Record<string, () => unknown>} */
    const keys = { ArrowLeft: back, ArrowRight: next, Home: () => this.show(0), End: () => this.show(Infinity), " ": play };
    /** @param {KeyboardEvent} event */
    const actionOf = ({ key, target, altKey, ctrlKey, metaKey }) => {
      if (altKey || ctrlKey || metaKey || [this.lookAt, this.follow].includes(/** @type {HTMLInputElement} */ (target))) return;
      const row = this.rows.indexOf(/** @type {HTMLButtonElement} */ (target));
      const step = { ArrowDown: 1, ArrowUp: -1 }[key];
      if (row >= 0 && step) return () => this.rows[row + step]?.focus();
      return target === this.pan && key !== " " ? undefined : keys[key];
    };
    this.root.addEventListener("keydown", (event) => {
      const action = actionOf(event);
      if (action) event.preventDefault();
      action?.();
    });
    // Firefox would also press the button that has the focus.
    this.root.addEventListener("keyup", (event) => actionOf(event) && event.preventDefault());
  }

  /** Shows as many gears as stay readable. */
  fit() {
    const gears = this.timeline.script.gears.length;
    const count = Math.min(gears, Math.max(4, Math.floor(this.trains[0].svg.clientWidth / NARROWEST_GEAR_PX)));
    if (count === this.trains[0].slots.length) return;
    for (const train of this.trains) train.resize(count);
    this.pan.max = String(gears - count);
    this.part(".pan").hidden = gears === count;
    this.paint();
  }

  /** @param {number} index */
  centre(index) {
    this.pan.valueAsNumber = index - Math.floor(this.trains[0].slots.length / 2);
  }

  stopFollowing() {
    this.follow.checked = false;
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
    this.timeline.seek(state);
    this.timer = goesOn && this.timeline.state < this.timeline.end ? setTimeout(() => this.step(true), STATE_MS) : 0;
    this.paint();
    this.describe();
    if (this.timeline.script.yours) this.describeYours();
    this.markRow(rowBefore, this.rows[this.timeline.move]);
  }

  paint() {
    const { timeline } = this;
    const { script, scene, done, state, end } = timeline;
    const subject = done === script.yours?.parting && timeline.firstWrong >= 0 && !timeline.isComparing ? timeline.firstWrong : scene.turn?.driven;
    if (this.follow.checked && subject !== undefined) this.centre(subject);
    const [right, yours] = this.trains;
    right.paint(this.pan.valueAsNumber, (index) => timeline.rightLook(index), script.scenes[done].sum);
    yours?.paint(this.pan.valueAsNumber, (index) => timeline.yourLook(index), (state === end && script.yours?.printed) || "");
  }

  describeYours() {
    const { timeline } = this;
    const scene = timeline.yourScene(timeline.move);
    this.part(".remark").textContent = timeline.isComparing ? "" : scene.remark;
    this.part(".remark").classList.toggle("wrong", timeline.script.yours?.parting !== null);
    this.trains[1].svg.classList.toggle("unseen", timeline.yourScene(timeline.done).unseen);
    if (this.source) markLines(this.source, scene, (gear) => !timeline.isComparing && timeline.yourLook(gear).differs);
  }

  describe() {
    const { scene, state, end, move, isComparing } = this.timeline;
    const [caption, play] = [this.part(".caption"), this.part(".play")];
    const phase = state === 0 ? "" : ` · ${caption.dataset[isComparing ? "compare" : "turned"]}`;
    this.part(".caption b").textContent = scene.title + phase;
    this.part(".caption .sentence").textContent = isComparing ? scene.reason : scene.result;
    this.part(".counter").textContent = this.slider.ariaValueText = `${move} / ${end / 2}${phase}`;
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
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    if (!row.matches(":hover")) list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
  }
}
