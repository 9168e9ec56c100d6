import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Invocation } from '../../bot/call.js';
import type { Bot } from '../../bot/platform.js';
import type { Block, Message } from '../../bot/reply.js';
import { plainWord } from '../../bot/values.js';
import { explainFileError } from '../../support/files/text.js';
import { visible } from '../text-table.js';
import { PLATFORM, type SampleChannel, you } from './channel.js';
import { blockLines } from './render.js';
import { saved } from './wording.js';

const COMMAND = /^[/／]/;
const MENTION = /[@＠]wakachi\b/gi;
const MEMBER_OPTION = /(?<=\s(?:user|メンバー)[:：])[@＠]/;

/** Turns typed lines into calls of the bot, and its messages into lines of text. */
export class TerminalSession {
  private buttons: Message['buttons'] = [];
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
      // The sample is read in an instant, so there is no progress to show.
      post: async () => ({ edit: async () => {} }),
    });
  }

  /** Takes a command, the number of a button, or a message, and gives the lines to show. */
  async enter(typed: string): Promise<string[]> {
    const line = typed.trim();
    if (line === '') return [];
    if (COMMAND.test(line)) return this.call({ line: line.slice(1).replace(MEMBER_OPTION, '') });
    const button = this.buttons.find((_, index) => plainWord(line) === String(index + 1));
    return button ? this.call({ button: button.id }) : this.say(line);
  }

  private async call(invocation: Invocation): Promise<string[]> {
    return this.show(
      await this.bot.answer({ platform: PLATFORM, caller: you, invocation }).message,
    );
  }

  private async say(line: string): Promise<string[]> {
    const text = line.replace(MENTION, '').trim();
    const message = this.channel.add(you.id, text);
    await this.bot.observe(PLATFORM, { kind: 'message', message });
    const heard = { platform: PLATFORM, message, caller: you, addressed: text !== line };
    const reply = await this.bot.chat(heard);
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
