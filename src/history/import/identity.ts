import { hash } from 'node:crypto';
import { sortableId } from '../message-id.js';
import type { FileMessage } from './batch.js';

const padded = (count: number, digits: number): string => count.toString(36).padStart(digits, '0');

/**
 * Gives ids, in constant memory, to the messages of one file. A message without its own is known
 * by itself and all that precede it. So a line that repeats counts each time, a file imported again
 * or extended adds only what is new, and two files share nothing but a common beginning. Each
 * later time starts afresh, which lets dated files overlap in any way.
 */
export class Identities {
  private latestTime = 0;
  private position = 0;
  private chain: string;

  /** The seed is secret: from an id alone, no guess at a text can be checked. */
  constructor(private readonly seed: string) {
    this.chain = seed;
  }

  next({ id, text, author = '', time = 0 }: FileMessage): string {
    if (id !== undefined) return sortableId(id);
    if (time > this.latestTime) {
      this.latestTime = time;
      this.position = 0;
      this.chain = this.seed;
    }
    this.chain = hash('sha256', `${this.chain} ${time} ${author}\n${text}`, 'base64url');
    // These sort before any platform's id, by time and then by place in the file.
    return `-${padded(this.latestTime, 10)}${padded(this.position++, 5)}${this.chain.slice(0, 10)}`;
  }
}
