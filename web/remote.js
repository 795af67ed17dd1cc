// The checker's hold on one runner, which it starts when needed and ends when it overstays.
import { Channel, newChannelMemory } from "./channel.js";

const POLL_MS = 50;
/** A runner that answers this soon after a stop is kept, since a new one is slow to start. */
const GRACE_MS = 400;

export class Remote {
  /** @type {Channel | undefined} */
  channel;
  isReady = false;
  /** The programs that it has been sent. */
  known = new Set();

  /**
   * @param {string} name
   * @param {() => void} proceed throws once the answer is no longer wanted
   */
  constructor(name, proceed) {
    this.name = name;
    this.proceed = proceed;
  }

  start() {
    if (!this.channel) {
      const memory = newChannelMemory();
      this.channel = new Channel(memory, "checker");
      postMessage({ runner: this.name, memory });
    }
    return this.channel;
  }

  end() {
    [this.channel, this.isReady] = [undefined, false];
    this.known.clear();
    postMessage({ runner: this.name });
  }

  /**
   * @param {object} message
   * @param {Uint8Array | undefined} bytes
   * @param {number} seconds
   * @returns {ReturnType<Channel["receive"]>} nothing, if it ran out of time
   */
  ask(message, bytes, seconds) {
    const channel = this.start();
    this.isReady ||= Boolean(this.wait(channel, Infinity));
    channel.send(message, bytes);
    let reply;
    try {
      reply = this.wait(channel, seconds);
      return reply;
    } catch (error) {
      reply = this.channel?.receive(GRACE_MS);
      throw error;
    } finally {
      if (!reply || reply.message.isSpent) this.end();
    }
  }

  /**
   * Polls are counted in place of time, so a laptop that sleeps does not run out of it.
   * @param {Channel} channel
   * @param {number} seconds
   */
  wait(channel, seconds) {
    for (let waited = 0; waited < 1000 * seconds; waited += POLL_MS) {
      const reply = channel.receive(POLL_MS);
      if (reply?.message.failure) {
        this.end();
        throw new Error(reply.message.failure);
      }
      if (reply) return reply;
      this.proceed();
    }
    return undefined;
  }
}
