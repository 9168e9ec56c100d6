import type { Answer, Member, Room, Shown } from './world.js';

export const DEADLINE_MS = 3000;

/** One call of the bot, from its sending to its answer. */
export class Exchange {
  readonly room: Room;
  readonly by: Member;
  /** The message whose button was pressed. */
  readonly pressed?: Shown;
  /** Rejects if the bot misses the deadline. */
  readonly answer: Promise<Answer>;
  ackMs: number | undefined;
  responses = 0;
  readonly #sentAt = performance.now();
  #deadline: NodeJS.Timeout | undefined;
  #resolve = (_: Answer) => {};

  constructor(room: Room, by: Member, pressed?: Shown) {
    this.room = room;
    this.by = by;
    this.pressed = pressed;
    this.answer = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      const miss = () => reject(new Error('The bot did not acknowledge within 3 s'));
      this.#deadline = setTimeout(miss, DEADLINE_MS);
    });
  }

  get age() {
    return performance.now() - this.#sentAt;
  }

  acknowledge() {
    clearTimeout(this.#deadline);
    this.ackMs ??= this.age;
  }

  /** Over HTTP an answer can overtake its acknowledgement. */
  answerWith(shown: Shown) {
    const { ackMs = this.age, age: answerMs, responses } = this;
    this.#resolve({ ...shown, ackMs, answerMs, responses });
  }
}
