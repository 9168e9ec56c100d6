import type { UserWord } from '../core/dictionary/user-word.js';
import type { Locale } from '../core/wording.js';

/** What one caller can change from one place. Whether they may is for the bot to check first. */
export interface Controls {
  /** Turns learning on and reads the past in the background. False if it was on already. */
  learn(locale: Locale): Promise<boolean>;
  /** Turns learning off, erases the channel, and gives the number of messages erased. */
  forget(): Promise<number>;
  barredWords(): Promise<readonly string[]>;
  /** False if the word was barred already. */
  block(word: string): Promise<boolean>;
  /** False if the word was not barred. */
  unblock(word: string): Promise<boolean>;
  /** The chance, from 0 to 1, of an unprompted reply. */
  chatter(): Promise<number>;
  setChatter(chance: number): Promise<void>;

  /** Erases the caller from the whole server, and gives the number of messages erased. */
  optOut(): Promise<number>;
  /** False if the caller had not opted out. */
  optIn(): Promise<boolean>;
  allowImitation(allowed: boolean): Promise<void>;

  /** The server's own words, oldest first. */
  words(): Promise<readonly UserWord[]>;
  addWord(word: UserWord): Promise<'added' | 'replaced' | 'unchanged'>;
  /** False if the server had no such word. */
  removeWord(word: string): Promise<boolean>;
}
