// The states of one case: the start, and then for each move "compare" and "turned". It never
// compares two teeth itself: which gears turn, and every score and sentence, come ready-made.

/**
 * @typedef {{ driven: number, first: number, last: number, way: number }} Turn
 * @typedef {{ turns: number[], gears: string[], sum: string }} Yours
 * @typedef {{ title: string, reason: string, result: string, score: number, sum: string, turn: Turn | null, yours: Yours | null }} Scene
 * @typedef {{ gears: string[], scenes: Scene[], parting: number | null }} Script
 */

/** @type {(turn: Turn | null, index: number) => number} */
const wayOf = (turn, index) =>
  turn && turn.first <= index && index <= turn.last ? turn.way * (-1) ** (index - turn.first) : 0;

export class Timeline {
  /** @param {Script} script */
  constructor(script) {
    this.script = script;
    this.end = 2 * (script.scenes.length - 1);
    this.state = 0;
    /** How many steps clockwise each gear has gone. */
    this.offsets = script.gears.map(() => 0);
  }

  get move() {
    return Math.ceil(this.state / 2);
  }

  get isComparing() {
    return this.state % 2 === 1;
  }

  /** The move that is being shown. */
  get scene() {
    return this.script.scenes[this.move];
  }

  /** The last move that has been carried out. */
  get standing() {
    return this.script.scenes[Math.floor(this.state / 2)];
  }

  /** @param {number} wanted */
  seek(wanted) {
    let done = Math.floor(this.state / 2);
    this.state = Math.min(Math.max(wanted, 0), this.end);
    while (done < Math.floor(this.state / 2)) this.addTurn(++done, 1);
    while (done > Math.floor(this.state / 2)) this.addTurn(done--, -1);
  }

  /**
   * @param {number} move
   * @param {number} times
   */
  addTurn(move, times) {
    const { turn } = this.script.scenes[move];
    if (!turn) return;
    for (let index = turn.first; index <= turn.last; index++) {
      this.offsets[index] += times * wayOf(turn, index);
    }
  }

  /**
   * @param {number} index
   * @returns {import("./train.js").Look}
   */
  rightLook(index) {
    const { gears } = this.script;
    const { turn } = this.scene;
    const top = -this.offsets[index] & 7;
    /** @param {number} left */
    const contact = (left) => {
      const turning = Math.abs(wayOf(turn, left)) + Math.abs(wayOf(turn, left + 1));
      return this.isComparing && left >= 0 && left + 1 < gears.length ? ["", "stops", "passes"][turning] : "";
    };
    return {
      teeth: gears[index].slice(top) + gears[index].slice(0, top),
      way: wayOf(turn, index),
      driven: index === turn?.driven,
      differs: false,
      contacts: [contact(index - 1), contact(index)],
    };
  }

  /**
   * @param {number} index
   * @returns {import("./train.js").Look}
   */
  yourLook(index) {
    const right = this.rightLook(index);
    const teeth = this.standing.yours?.gears[index] ?? right.teeth;
    return { ...right, teeth, way: this.scene.yours?.turns[index] ?? 0, differs: teeth !== right.teeth, contacts: [] };
  }
}
