import { onTestFinished } from 'vitest';
import { commands as everyCommand, groups } from '../../commands/index.js';
import { createLog } from '../../src/app/log.js';
import { installedModels } from '../../src/app/models.js';
import { readSettings } from '../../src/app/settings.js';
import { createBot } from '../../src/bot/bot.js';
import type { Caller, Capacity, Invocation } from '../../src/bot/call.js';
import type { Command } from '../../src/bot/command.js';
import type { Block, Message } from '../../src/bot/reply.js';
import { openMemoryHistory } from '../../src/history/open.js';
import { loadAnalyser } from '../../src/models/load.js';
import { PLATFORM, place, SampleChannel, you } from '../../src/platforms/terminal/channel.js';
import { blockLines } from '../../src/platforms/terminal/render.js';
import type { Locale } from '../../src/support/wording.js';

export const textOf = (blocks: readonly Block[]) => blocks.flatMap(blockLines).join('\n');

export const holding = (characters: number): Capacity => ({
  fits: (blocks) => textOf(blocks).length <= characters,
  buttonIdLength: 100,
});

export const member = (id: string, ...rights: string[]): Caller => ({
  ...you,
  id,
  may: async (right) => rights.includes(right),
});

/** A bot that speaks English, with the sample channel learned. */
export async function openBot({
  commands = everyCommand as readonly Command[],
  capacity = holding(2000),
  commandPrefix = '/',
  environment = {},
  voice = undefined,
} = {}) {
  const logLines: string[] = [];
  const log = createLog('debug', { write: (line) => logLines.push(line) });
  const history = await openMemoryHistory({ analyser: loadAnalyser(), log });
  onTestFinished(() => history.close());
  const models = installedModels(readSettings(environment));
  const bot = createBot({ commands, groups, models, locale: 'en', log, history, voice });
  const channel = new SampleChannel();
  const post = async () => ({ edit: async () => {} });
  bot.attach({ source: channel, capacity, commandPrefix, post });
  await bot.observe(PLATFORM, { kind: 'connected', resumed: true });
  await history.controls(PLATFORM, place, you.id).learn('en');
  await history.idle();

  const call = async (invocation: Invocation, caller = you, locale?: Locale) => {
    const answer = bot.answer({ platform: PLATFORM, caller, invocation, locale });
    const message = await answer.message;
    await message.sendNotice?.(async () => {});
    return { ...message, answer, text: textOf(message.blocks) };
  };
  const press = (message: Message, label: string, caller = you) => {
    const button = message.buttons.find((each) => each.label.includes(label));
    if (!button) throw new Error(`No button "${label}" in ${textOf(message.blocks)}`);
    return call({ button: button.id }, caller);
  };
  return {
    bot,
    channel,
    logLines,
    call,
    press,
    type: (line: string, caller = you, locale?: Locale) => call({ line }, caller, locale),
    async everyPage(first: Message) {
      const pages = [first];
      while (pages.at(-1)?.buttons.some(({ label }) => label.includes('Next'))) {
        pages.push(await press(pages[pages.length - 1], 'Next'));
      }
      return pages;
    },
  };
}
