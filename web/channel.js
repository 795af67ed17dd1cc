// Messages by shared memory. The checker cannot return to its event loop in the middle of a check.

const HEADER_BYTES = 12;
const CAPACITY = 48 << 20;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export const newChannelMemory = () => new SharedArrayBuffer(CAPACITY);

/** The two ends take turns, and the runner has the first. */
export class Channel {
  /**
   * @param {SharedArrayBuffer} memory
   * @param {"checker" | "runner"} end
   */
  constructor(memory, end) {
    /** Whose turn it is, and the lengths of the message and of the bytes that follow it. */
    this.header = new Int32Array(memory, 0, 3);
    this.body = new Uint8Array(memory, HEADER_BYTES);
    this.other = end === "runner" ? 1 : 0;
  }

  /**
   * @param {object} message
   * @param {Uint8Array} [bytes]
   */
  send(message, bytes = new Uint8Array()) {
    const text = encoder.encode(JSON.stringify(message));
    this.body.set(text);
    this.body.set(bytes, text.length);
    this.header.set([text.length, bytes.length], 1);
    Atomics.store(this.header, 0, this.other);
    Atomics.notify(this.header, 0);
  }

  /**
   * @param {number} milliseconds
   * @returns {{ message: any, bytes: Uint8Array<ArrayBuffer> } | undefined} nothing, if none has come
   */
  receive(milliseconds) {
    Atomics.wait(this.header, 0, this.other, milliseconds);
    if (Atomics.load(this.header, 0) === this.other) return undefined;
    const [, length, more] = this.header;
    const message = JSON.parse(decoder.decode(this.body.slice(0, length)));
    return { message, bytes: this.body.slice(length, length + more) };
  }
}
