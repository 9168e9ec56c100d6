import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { standIns } from '../../test/stand-ins/index.js';
import type { StandIn, Values } from '../../test/stand-ins/stand-in.js';
import type { Answer, Member, Post, Room } from '../../test/stand-ins/world.js';
import { message } from './messages.js';
import { sealed, start, wakachi } from './processes.js';

export type Platform = keyof typeof standIns;

export const platformNames = Object.keys(standIns) as Platform[];

const MEMBERS = 100;
const FIRST_POST = Date.UTC(2024, 0);

export const storeSettings = (database: string): Record<string, string> => ({
  WAKACHI_DATABASE: database,
  WAKACHI_SECRET: 'a secret that guards only a benchmark',
});

/** The section's cap on time ends a wait that would never end. */
export async function until(condition: () => unknown): Promise<void> {
  while (!condition()) await sleep(2);
}

/** A server on a loopback stand-in, and `wakachi bot` as a process of its own. Its ids never vary. */
export class Community {
  readonly admin: Member;
  readonly members: readonly Member[];
  #bot: ChildProcess | undefined;
  #written = 0;

  static async open(platform: Platform): Promise<Community> {
    return new Community(await standIns[platform]());
  }

  private constructor(readonly chat: StandIn) {
    this.admin = chat.addMember('admin', { role: 'admin' });
    this.members = Array.from({ length: MEMBERS }, (_, at) => chat.addMember(`member${at}`));
  }

  get botPid(): number | undefined {
    return this.#bot?.pid;
  }

  nextPost(): Pick<Post, 'time' | 'author' | 'text'> {
    const index = this.#written++;
    const author = this.members[index % MEMBERS];
    return { time: FIRST_POST + 1000 * index, author, text: message(index) };
  }

  channelOf(count: number, server?: string): Room {
    const room = this.chat.addChannel({ server });
    for (let made = 0; made < count; made++) this.chat.fill(room, [this.nextPost()]);
    return room;
  }

  async startBot(database: string, settings: Record<string, string> = {}): Promise<void> {
    const env = { ...this.chat.env, ...storeSettings(database), WAKACHI_LOG_LEVEL: 'warn' };
    const bot = start(wakachi('bot'), {
      ...sealed({ ...env, NODE_OPTIONS: process.env.BOT_NODE_OPTIONS ?? '', ...settings }),
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    this.#bot = bot;
    bot.on('exit', (code, signal) => {
      if (this.#bot === bot) throw new Error(`The bot ended by itself (${signal ?? code})`);
    });
    await until(() => this.chat.connected);
  }

  async stopBot(): Promise<void> {
    const bot = this.#bot;
    this.#bot = undefined;
    if (bot?.kill()) await once(bot, 'exit');
    await until(() => !this.chat.connected);
  }

  /** A command that must be answered in public: an error goes to the caller alone, and is quick. */
  async ask(room: Room, name: string, values?: Values): Promise<Answer> {
    const answer = await this.chat.command(room, this.admin, name, values);
    if (answer.onlyFor) throw new Error(`/${name} was refused: ${answer.text}`);
    return answer;
  }

  /** Turns learning on, and waits until each history has been read. */
  async learn(...rooms: Room[]): Promise<void> {
    for (const room of rooms) await this.ask(room, 'markov learn');
    for (const room of rooms) {
      await until(() =>
        this.chat.posted.some((it) => it.room === room && /Finished/.test(it.text)),
      );
    }
  }

  async close(): Promise<void> {
    await this.stopBot();
    await this.chat.close();
  }
}
