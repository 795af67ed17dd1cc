// The states of one case: the start, and then for each move "compare" and "turned". It never
// compares two teeth itself: which gears turn, and every score and sentence, come ready-made.

/**
 * @typedef {{ driven: number, first: number, last: number, way: number }} Turn
 * @typedef {{ title: string, reason: string, result: string, score: number, sum: string, sum_before: string, turn: Turn | null }} Scene
 * @typedef {{ gear: number, way: number, lines: number[] }} YourTurn
 * @typedef {{ gears: string[], turns: YourTurn[], blamed: number[], remark: string, unseen: boolean }} YourScene
 * @typedef {{ label: string, scenes: YourScene[], parting: number | null, printed: string }} Yours
 * @typedef {{ gears: string[], scenes: Scene[], earlier: number, total: number, yours: Yours | null }} Script
 */

/** @type {(turn: Turn | null, index: number) => number} */
const wayOf = (turn, index) =>
  turn && turn.first <= index && index <= turn.last ? ((index - turn.first) % 2 ? -turn.way : turn.way) : 0;

export class Timeline {
  /** @param {Script} script */
  constructor(script) {
    this.script = script;
    this.end = 2 * (script.scenes.length - 1);
    this.state = 0;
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

  /** How many moves have been carried out. */
  get done() {
    return Math.floor(this.state / 2);
  }

  /** @param {number} move */
  yourScene(move) {
    const scenes = this.script.yours?.scenes ?? [];
    return scenes[Math.min(move, scenes.length - 1)];
  }

  /** The move's number in its case, of which only a part may be shown. */
  get number() {
    return this.script.earlier + this.move;
  }

  /**
   * The gear to have in the middle of a view of so many: the learner's first wrong one where they
   * part, or else one that shows the turn with both its stops, or else the driven one.
   * @param {number} count
   */
  subject(count) {
    const { gears, yours } = this.script;
    const isParting = this.move === yours?.parting && !this.isComparing;
    const wrong = isParting ? gears.findIndex((_, index) => this.yourLook(index).differs) : -1;
    if (wrong >= 0) return wrong;
    const { turn } = this.scene;
    if (!turn) return undefined;
    const [first, last] = [Math.max(turn.first - 1, 0), Math.min(turn.last + 1, gears.length - 1)];
    return last - first < count ? Math.ceil((first + last) / 2) : turn.driven;
  }

  /**
   * @param {number} index
   * @returns {import("./train.js").Look}
   */
  rightLook(index) {
    const { gears, scenes } = this.script;
    const { turn } = this.scene;
    const stepsClockwise = scenes.slice(0, this.done + 1).reduce((sum, scene) => sum + wayOf(scene.turn, index), 0);
    const top = -stepsClockwise & 7;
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
    const { gears, unseen } = this.yourScene(this.done);
    const turns = this.yourScene(this.move).turns.filter(({ gear }) => gear === index);
    const way = Math.sign(turns.reduce((sum, turn) => sum + turn.way, 0));
    return { ...right, teeth: gears[index], way, differs: !unseen && gears[index] !== right.teeth, contacts: [] };
  }
}
