import type { Request } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import type { Reply } from '../../src/bot/reply.js';
import type { Voice } from '../../src/bot/voice.js';
import type { Random } from '../../src/corpus/markov/random.js';
import { ownWords } from '../../src/history/own-words.js';
import type { CurrentSettings } from '../../src/history/settings.js';
import { NotLearning } from '../../src/history/wording.js';
import { digestReply } from '../markov/digest.js';
import { noticeSenryu } from '../senryu/watch.js';
import { openSource, type Source } from '../source.js';
import { wishIn } from './mention.js';
import { replyTo } from './reply.js';
import * as wording from './wording.js';

const HINT_EVERY_MS = 3_600_000;

/** Answers mentions and replies, and speaks unprompted where a manager has allowed that. */
export function createVoice(random: Random = Math.random): Voice {
  return {
    async hear({ text = '', markup, addressed }, request) {
      const words = ownWords(text, markup);
      if (addressed) return answer(words, request, random);
      const current = await request.controls().settings.read();
      if (current.clock.isQuiet(Date.now())) return undefined;
      const poem = current.watchesSenryu ? await noticeSenryu(words, request) : undefined;
      return poem ?? chatter(words, current, request, random);
    },

    async digest({ period, until }, request) {
      const source = await openSource(request, { from: 'channel' });
      return digestReply(source, { period, now: until, random }, request);
    },
  };
}

async function answer(text: string, request: Request, random: Random): Promise<Reply | undefined> {
  const wish = wishIn(text);
  if (wish.form === 'help') return request.guide().overview();
  const { settings } = request.controls();
  const current = await settings.read();
  if (current.chatter > 0) await settings.beginPause('cool-down', coolDown(current, true));

  let source: Source;
  try {
    source = await openSource(request);
  } catch (error) {
    if (!(error instanceof NotLearning)) throw error;
    if (!(await settings.beginPause('hint', { lastsMs: HINT_EVERY_MS }))) return undefined;
    const reasons = error.norShared ? [error.norShared] : [];
    return plainReply([wording.howToBegin, ...reasons].map(request.say).join('\n'));
  }
  return replyTo({ ...wish, form: wish.form, isAsked: true }, source, request, random);
}

async function chatter(
  text: string,
  current: CurrentSettings,
  request: Request,
  random: Random,
): Promise<Reply | undefined> {
  if (random() >= current.chatter) return undefined;
  // The pause begins before any waiting, so that a burst of messages gets one reply.
  const { settings } = request.controls();
  if (!(await settings.beginPause('cool-down', coolDown(current, false)))) return undefined;
  const source = await openSource(request);
  return replyTo({ text, form: 'sentence', isAsked: false }, source, request, random);
}

function coolDown(
  { coolDownMinutes }: CurrentSettings,
  restarts: boolean,
): { lastsMs: number; restarts: boolean } {
  return { lastsMs: coolDownMinutes * 60_000, restarts };
}
