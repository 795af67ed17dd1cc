// Plays the scenes that cogwheel wrote into the page. It never compares two teeth: which gears
// turn, and every score and sentence, come ready-made.

/**
 * @typedef {{ driven: number, first: number, last: number, way: number }} Turn
 * @typedef {{ turns: number[], gears: string[], sum: string }} Yours
 * @typedef {{ title: string, reason: string, sum: string, turn: Turn | null, yours: Yours | null }} Scene
 * @typedef {{ gears: string[], scenes: Scene[], parting: number | null }} Script
 * @typedef {{ teeth: string, way: number, driven: boolean, differs: boolean, contact: string }} Look
 */

const LIGHT_MS = 650;
const TURN_MS = 550;
const REST_MS = 450;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page lacks ${selector}`);
}

const PITCH = Number(find(document, "#slot", SVGGElement).dataset.pitch);

/** @type {(turn: Turn | null, index: number) => number} */
const wayOf = (turn, index) =>
  turn && turn.first <= index && index <= turn.last ? turn.way * (-1) ** (index - turn.first) : 0;

/** A row of gears on screen. */
class Side {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.sum = find(figure, ".sum", HTMLElement);
    this.train = find(figure, ".train", SVGSVGElement);
    /** @type {SVGGElement[]} */
    this.slots = [];
    /** @type {SVGGElement[]} */
    this.joints = [];
  }

  /** @param {number} count */
  resize(count) {
    /** @type {(shape: string, length: number, shift: number) => SVGGElement[]} */
    const copies = (shape, length, shift) =>
      Array.from({ length }, (_, place) => {
        const copy = /** @type {SVGGElement} */ (find(document, shape, SVGGElement).cloneNode(true));
        copy.removeAttribute("id");
        copy.setAttribute("transform", `translate(${(place + shift) * PITCH})`);
        return copy;
      });
    this.slots = copies("#slot", count, 0);
    this.joints = copies("#joint", count - 1, 0.5);
    this.train.replaceChildren(...this.joints, ...this.slots);
    this.train.setAttribute("viewBox", `-60 -72 ${count * PITCH + 14} 144`);
  }

  /**
   * @param {number} leftmost
   * @param {(index: number) => Look} lookOf
   * @param {string} sum
   */
  paint(leftmost, lookOf, sum) {
    const labels = this.slots.map((slot, place) => {
      const { teeth, way, driven, differs, contact } = lookOf(leftmost + place);
      slot.setAttribute("class", `slot ${driven ? "driven" : ""} ${differs ? "differs" : ""}`);
      slot.dataset.way = String(way);
      slot.querySelectorAll(".tooth").forEach((tooth, at) => {
        const pole = teeth[at] === "1" ? "S" : "N";
        tooth.setAttribute("class", `tooth ${pole}`);
        find(tooth, "text", SVGElement).textContent = pole;
      });
      find(slot, ".way", SVGElement).setAttribute("transform", `scale(${way} 1)`);
      find(slot, ".number", SVGElement).textContent = String(leftmost + place + 1);
      const joint = this.joints[place];
      if (joint) {
        joint.setAttribute("class", `contact ${contact}`);
        find(joint, "text", SVGElement).textContent = contact === "passes" ? "≠" : "=";
      }
      return `${leftmost + place + 1}: ${teeth}`;
    });
    this.train.setAttribute("aria-label", labels.join(", "));
    this.sum.textContent = sum;
  }

  /** Turns each gear as its arrow says, keeping the letters upright. */
  spin() {
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: TURN_MS, easing: "ease-in-out", fill: "forwards" };
    for (const slot of this.slots) {
      const degrees = 45 * Number(slot.dataset.way);
      find(slot, ".wheel", SVGElement).animate({ transform: `rotate(${degrees}deg)` }, timing);
      for (const letter of slot.querySelectorAll(".tooth text")) {
        letter.animate({ transform: `rotate(${-degrees}deg)` }, timing);
      }
    }
  }
}

/** One case: where it stands, and the controls that move it. */
class Player {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Script} */
    this.script = JSON.parse(find(root, "script", HTMLScriptElement).text);
    this.end = this.script.scenes.length - 1;
    this.sides = [...root.querySelectorAll("figure")].map((figure) => new Side(figure));
    this.slider = find(root, ".position", HTMLInputElement);
    this.pan = find(root, ".pan input", HTMLInputElement);
    this.list = find(root, "ol", HTMLElement);
    this.entries = [...this.list.querySelectorAll("button")];
    /** How many steps clockwise each gear has gone by `position`. */
    this.offsets = this.script.gears.map(() => 0);
    this.position = 0;
    /** Whether the move at `position` is still being shown, from the teeth before it. */
    this.deciding = false;
    this.playing = false;
    this.timer = 0;
    this.listen();
    this.fit();
    this.jump(this.script.parting ?? 0);
  }

  listen() {
    const back = () => this.jump(this.position - 1);
    const next = () => this.step(false);
    const toggle = () => (this.playing ? this.jump(this.position) : this.play());
    for (const [name, action] of Object.entries({ back, next, play: toggle })) {
      find(this.root, `.${name}`, HTMLElement).addEventListener("click", action);
    }
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    this.pan.addEventListener("input", () => this.paint());
    this.entries.forEach((entry, position) => {
      entry.addEventListener("click", () => {
        this.jump(Math.max(position - 1, 0));
        if (position > 0) next();
        this.root.focus({ preventScroll: true });
      });
    });
    /** @type {Record<string, () => void>} */
    this.keys = {
      ArrowLeft: back,
      ArrowRight: next,
      Home: () => this.jump(0),
      End: () => this.jump(this.end),
      " ": toggle,
    };
    addEventListener("resize", () => this.fit());
  }

  /** Shows as many gears as stay readable. */
  fit() {
    const gears = this.script.gears.length;
    const count = Math.min(gears, Math.max(4, Math.floor(this.sides[0].train.clientWidth / 84)));
    if (count === this.sides[0].slots.length) return;
    for (const side of this.sides) side.resize(count);
    this.pan.max = String(gears - count);
    find(this.root, ".pan", HTMLElement).hidden = gears === count;
    this.paint();
  }

  /** @param {number} wanted */
  jump(wanted) {
    this.seek(wanted, false, false);
  }

  play() {
    if (this.position === this.end) this.jump(0);
    this.step(true);
  }

  /**
   * First the contacts light up, and only then do the gears turn.
   * @param {boolean} playing
   */
  step(playing) {
    if (this.position === this.end) return this.jump(this.end);
    this.seek(this.position + 1, true, playing);
    this.after(LIGHT_MS, () => {
      if (!reducedMotion.matches) for (const side of this.sides) side.spin();
      this.after(TURN_MS, () => {
        this.seek(this.position, false, playing && this.position < this.end);
        if (this.playing) this.after(REST_MS, () => this.step(true));
      });
    });
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  after(delay, action) {
    this.timer = setTimeout(action, delay);
  }

  /**
   * @param {number} wanted
   * @param {boolean} deciding
   * @param {boolean} playing
   */
  seek(wanted, deciding, playing) {
    clearTimeout(this.timer);
    for (const animation of this.root.getAnimations({ subtree: true })) animation.cancel();
    this.entries[this.position].removeAttribute("aria-current");
    const target = Math.min(Math.max(wanted, 0), this.end);
    while (this.position < target) this.addTurn(++this.position, 1);
    while (this.position > target) this.addTurn(this.position--, -1);
    this.deciding = deciding;
    this.playing = playing;
    const turn = this.script.scenes[target].turn;
    if (turn) this.pan.valueAsNumber = turn.driven - Math.floor(this.sides[0].slots.length / 2);
    this.paint();
    this.describe();
  }

  /**
   * @param {number} position
   * @param {number} times
   */
  addTurn(position, times) {
    const turn = this.script.scenes[position].turn;
    if (!turn) return;
    for (let index = turn.first; index <= turn.last; index++) {
      this.offsets[index] += times * wayOf(turn, index);
    }
  }

  paint() {
    const { scenes, gears } = this.script;
    const { turn, yours } = scenes[this.position];
    const standing = scenes[this.position - Number(this.deciding)];
    /** @type {(index: number) => Look} */
    const right = (index) => {
      const way = wayOf(turn, index);
      const top = -(this.offsets[index] - (this.deciding ? way : 0)) & 7;
      const turning = Math.abs(way) + Math.abs(wayOf(turn, index + 1));
      return {
        teeth: gears[index].slice(top) + gears[index].slice(0, top),
        way,
        driven: index === turn?.driven,
        differs: false,
        contact: this.deciding ? ["", "stops", "passes"][turning] : "",
      };
    };
    this.sides[0].paint(this.pan.valueAsNumber, right, standing.sum);
    if (!yours || !standing.yours) return;
    const { gears: yourGears, sum } = standing.yours;
    /** @type {(index: number) => Look} */
    const mistaken = (index) => {
      const [look, teeth] = [right(index), yourGears[index]];
      return { ...look, teeth, way: yours.turns[index] ?? 0, differs: teeth !== look.teeth, contact: "" };
    };
    this.sides[1].paint(this.pan.valueAsNumber, mistaken, sum);
  }

  describe() {
    const { title, reason } = this.script.scenes[this.position];
    /** @type {(selector: string) => HTMLElement} */
    const part = (selector) => find(this.root, selector, HTMLElement);
    part(".caption b").textContent = title;
    part(".caption span").textContent = reason;
    part(".caption").classList.toggle("parting", this.entries[this.position].matches(".parting"));
    part(".counter").textContent = `${this.position} / ${this.end}`;
    part(".play").textContent = part(".play").dataset[this.playing ? "pause" : "play"] ?? "";
    part(".back").ariaDisabled = String(this.position === 0);
    part(".next").ariaDisabled = String(this.position === this.end);
    this.slider.valueAsNumber = this.position;
    const entry = this.entries[this.position];
    entry.ariaCurrent = "step";
    this.list.scrollTop = entry.offsetTop - this.list.clientHeight / 2;
  }
}

const players = [...document.querySelectorAll("section")]
  .filter((section) => section.matches(".replay"))
  .map((section) => new Player(section));

// Keys go to the player that has the focus, or else to the first one in view.
addEventListener("keydown", (event) => {
  const { target, key } = event;
  const ownsKey = target instanceof HTMLInputElement || (key === " " && target instanceof HTMLButtonElement);
  if (ownsKey || event.altKey || event.ctrlKey || event.metaKey) return;
  const inView = players.find(({ root }) => {
    const { top, bottom } = root.getBoundingClientRect();
    return top < innerHeight && bottom > 150;
  });
  const action = (players.find(({ root }) => root.matches(":focus-within")) ?? inView)?.keys?.[key];
  if (!action) return;
  event.preventDefault();
  action();
});
