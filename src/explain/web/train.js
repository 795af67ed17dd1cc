// A row of gears on screen.
import { find } from "./dom.js";

/** @typedef {{ teeth: string, way: number, driven: boolean, differs: boolean, contacts: string[] }} Look */

/** A picture leaves this under each line, and the last needs none here. */
const GAP = 10;
/** The teeth that touch the gears to the left and to the right. */
const CONTACT_TEETH = [6, 2];
/** As many as fit under a gear. */
const MOST_DIGITS = 11;

export class Train {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.svg = find(figure, ".train", SVGSVGElement);
    /** @type {SVGGElement[]} */
    this.slots = [];
    /** @type {SVGGElement[]} */
    this.joints = [];
    this.columns = 0;
  }

  /**
   * @param {number} count
   * @param {number} columns
   */
  resize(count, columns) {
    const { dataset } = find(document, "#slot", SVGGElement);
    const [pitch, height] = [Number(dataset.pitch), Number(dataset.height)];
    /** @type {(shape: string, length: number, shift: number) => SVGGElement[]} */
    const copies = (shape, length, shift) =>
      Array.from({ length }, (_, place) => {
        const copy = /** @type {SVGGElement} */ (find(document, shape, SVGGElement).cloneNode(true));
        copy.removeAttribute("id");
        copy.setAttribute("transform", `translate(${((place % columns) + shift) * pitch} ${Math.floor(place / columns) * height})`);
        return copy;
      });
    this.columns = columns;
    this.slots = copies("#slot", count, 0);
    this.joints = copies("#joint", count - 1, 0.5);
    if (count > columns) find(this.joints[columns - 1], "use", SVGElement).setAttribute("href", "#cogwheel-contact-split");
    this.svg.replaceChildren(...this.slots, ...this.joints);
    // The contact at the end of a line juts out.
    const width = columns * pitch + (count > columns ? 32 : 18);
    this.svg.setAttribute("viewBox", `-62 -72 ${width} ${Math.ceil(count / columns) * height - GAP}`);
  }

  /**
   * @param {{ leftmost: number, sought: number }} view
   * @param {(index: number) => Look} lookOf
   * @param {string} sum
   */
  paint({ leftmost, sought }, lookOf, sum) {
    const labels = this.slots.map((slot, place) => {
      const { teeth, way, driven, differs, contacts } = lookOf(leftmost + place);
      const marks = { driven, differs, sought: leftmost + place === sought };
      for (const [mark, isOn] of Object.entries(marks)) slot.classList.toggle(`cogwheel-${mark}`, isOn);
      slot.dataset.way = String(way);
      slot.querySelectorAll(".cogwheel-tooth").forEach((tooth, at) => {
        const pole = { 0: "N", 1: "S" }[teeth[at]];
        tooth.setAttribute("class", `cogwheel-tooth cogwheel-${pole ?? (at < teeth.length ? "odd" : "missing")}`);
        find(tooth, "text", SVGElement).textContent = pole ?? teeth.charAt(at);
      });
      const written = teeth.length > MOST_DIGITS ? `${teeth.slice(0, MOST_DIGITS - 1)}…` : teeth;
      const digits = [...written].map((digit, at) => {
        const span = document.createElementNS(slot.namespaceURI, "tspan");
        span.textContent = digit;
        span.classList.toggle("cogwheel-compared", Boolean(contacts[CONTACT_TEETH.indexOf(at)]));
        return span;
      });
      find(slot, ".cogwheel-digits", SVGElement).replaceChildren(...digits);
      find(slot, ".cogwheel-way", SVGElement).setAttribute("transform", `scale(${way} 1)`);
      find(slot, ".cogwheel-number", SVGElement).textContent = String(leftmost + place + 1);
      const joint = this.joints[place];
      if (joint) {
        joint.setAttribute("class", `cogwheel-contact cogwheel-${contacts[1]}`);
        find(joint, "text", SVGElement).textContent = contacts[1] === "passes" ? "≠" : "=";
      }
      return `${leftmost + place + 1}: ${teeth}`;
    });
    this.svg.setAttribute("aria-label", labels.join(", "));
    find(this.figure, ".sum", HTMLElement).textContent = sum;
  }

  /**
   * Brings each gear round to where it is now painted, keeping the letters upright.
   * @param {number} duration
   */
  spin(duration) {
    /** @type {(shape: Element, degrees: number) => unknown} */
    const turnFrom = (shape, degrees) =>
      shape.animate({ transform: [`rotate(${degrees}deg)`, "rotate(0deg)"] }, { duration, easing: "ease-in-out" });
    for (const slot of this.slots) {
      const degrees = 45 * Number(slot.dataset.way);
      turnFrom(find(slot, ".cogwheel-wheel", SVGElement), -degrees);
      for (const letter of slot.querySelectorAll(".cogwheel-tooth text")) turnFrom(letter, degrees);
    }
  }
}
