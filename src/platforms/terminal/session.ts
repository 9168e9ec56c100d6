import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Invocation } from '../../bot/call.js';
import type { Bot } from '../../bot/platform.js';
import type { Block, Message } from '../../bot/reply.js';
import { plainWord } from '../../bot/values.js';
import { explainFileError } from '../../support/files/text.js';
import { visible } from '../text-table.js';
import { CHANNELS, PLATFORM, place, type SampleChannel, you } from './channel.js';
import { blockLines } from './render.js';
import { movedTo, saved } from './wording.js';

const COMMAND = /^[/／]/;
const MENTION = /[@＠]wakachi\b/gi;
const MEMBER_OPTION = /(?<=\s(?:user|メンバー)[:：])[@＠]/;

/** Turns typed lines into calls of the bot, and its messages into lines of text. */
export class TerminalSession {
  private buttons: Message['buttons'] = [];
  private caller = you;
  /** The lines of the scheduled digests, while those are being posted. */
  private digests?: string[];
  private folder?: string;
  private filesSaved = 0;

  constructor(
    private readonly bot: Bot,
    private readonly channel: SampleChannel,
    linesPerPage: number,
  ) {
    bot.attach({
      source: channel,
      commandPrefix: '/',
      capacity: {
        fits: (blocks) => blocks.reduce((sum, block) => sum + heightOf(block), 0) <= linesPerPage,
        buttonIdLength: Infinity,
      },
      // The sample is read in an instant, so its progress is not shown.
      post: async (to, message) => {
        if (this.digests) this.digests.push(`#${to.channel}`, ...this.show(message));
        return { edit: async () => {} };
      },
    });
  }

  /**
   * Takes a command, the number of a button, a channel to move to, or a message. Gives the lines
   * to show, after any digest that has fallen due.
   */
  async enter(typed: string): Promise<string[]> {
    const digests: string[] = [];
    this.digests = digests;
    await this.bot.postDigests();
    this.digests = undefined;
    return [...digests, ...(await this.answer(typed.trim()))];
  }

  private async answer(line: string): Promise<string[]> {
    if (line === '') return [];
    if (COMMAND.test(line)) return this.call({ line: line.slice(1).replace(MEMBER_OPTION, '') });
    const channel = CHANNELS.find((name) => plainWord(line) === `#${name}`);
    if (channel) {
      this.caller = { ...you, place: { ...place, channel } };
      this.buttons = [];
      return [movedTo(channel)[this.bot.locale], ''];
    }
    const button = this.buttons.find((_, index) => plainWord(line) === String(index + 1));
    return button ? this.call({ button: button.id }) : this.say(line);
  }

  private async call(invocation: Invocation): Promise<string[]> {
    const { caller } = this;
    const message = await this.bot.answer({ platform: PLATFORM, caller, invocation }).message;
    return this.show((await message.sendNotice?.(async () => {})) ?? message);
  }

  private async say(line: string): Promise<string[]> {
    const { caller } = this;
    const text = line.replace(MENTION, '').trim();
    const addressed = text !== line;
    const message = this.channel.add(you.id, text, { ...caller.place, addressed });
    await this.bot.observe(PLATFORM, { kind: 'message', message });
    const reply = await this.bot.chat({ platform: PLATFORM, message, caller });
    return reply ? this.show(reply) : [];
  }

  private show({ blocks, buttons }: Message): string[] {
    const lines = blocks.flatMap((block) =>
      'bytes' in block
        ? [saved(this.save(block.name, block.bytes))[this.bot.locale]]
        : blockLines(block),
    );
    this.buttons = buttons;
    const labels = buttons.map(({ label }, index) => `[${index + 1}] ${visible(label)}`);
    return [...lines, ...(labels.length > 0 ? [labels.join('  ')] : []), ''];
  }

  private save(name: string, bytes: Buffer): string {
    try {
      this.folder ??= mkdtempSync(join(tmpdir(), 'wakachi-'));
      const path = join(this.folder, `${++this.filesSaved}-${name}`);
      writeFileSync(path, bytes);
      return path;
    } catch (error) {
      throw explainFileError(this.folder ?? tmpdir(), error);
    }
  }
}

function heightOf(block: Block): number {
  if (block.kind === 'table') return block.rows.length + 2;
  return 'text' in block ? block.text.split('\n').length : 1;
}
