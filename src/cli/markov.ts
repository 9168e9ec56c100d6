import type { Command as Cli } from 'commander';
import { digest } from '../../commands/markov/digest.js';
import { generate, prepare } from '../../commands/markov/generate.js';
import { graph } from '../../commands/markov/graph.js';
import { next } from '../../commands/markov/next.js';
import { prob } from '../../commands/markov/prob.js';
import { stats } from '../../commands/markov/stats.js';
import type { Values } from '../bot/reply.js';
import { SentenceMaker } from '../corpus/markov/generate.js';
import { seededRandom } from '../corpus/markov/random.js';
import { visible } from '../platforms/text-table.js';
import { UsageError } from '../support/errors.js';
import { atOnce } from '../support/work.js';
import { declare, type OperatorCall } from './declared.js';
import { addSourceFlags, hasSource, openSource } from './history-source.js';
import { say, write } from './output.js';

/** How much is gathered for one write. */
const BATCH_LENGTH = 4096;

export function define(cli: Cli): void {
  const subcommands = [
    declare(
      cli.command('generate'),
      generate,
      { formats: ['text', 'json'] },
      printSentences,
    ).option(
      '--raw',
      say({
        ja: '文を選別せず、連鎖をたどったままを出力します',
        en: 'the bare walk of the chain, with no guard',
      }),
    ),
    // JSON is for scripts, which want the whole distribution.
    declare(cli.command('next'), next, {}, (call) =>
      answer(
        call,
        call.flags.format === 'json' && !call.given('top') ? { top: Number.MAX_SAFE_INTEGER } : {},
      ),
    ),
    declare(cli.command('prob'), prob, {}, answer),
    declare(cli.command('graph'), graph, { out: true }, answer),
    declare(cli.command('stats'), stats, {}, answer),
    declare(cli.command('digest'), digest, { out: true }, answer),
  ];
  subcommands.forEach(addSourceFlags);
}

async function answer(
  call: Omit<OperatorCall, 'values' | 'given'>,
  values?: Values,
): Promise<void> {
  refuseTwoSources(call);
  await call.print(await call.run({ values, history: () => openSource(call) }));
}

function refuseTwoSources(call: Omit<OperatorCall, 'values' | 'given'>): void {
  if (call.flags.corpus === undefined || !hasSource(call)) return;
  throw new UsageError({
    ja: '--corpus と、--from や --channel は同時に指定できません。',
    en: 'Give --corpus or a history, not both.',
  });
}

/** A sentence a line, written as they are made, so that any count takes the same memory. */
async function printSentences(call: OperatorCall<typeof generate.options>): Promise<void> {
  const { form, count, seed } = call.values;
  refuseTwoSources(call);
  const { source, options } = await prepare(
    call.values,
    call.request(() => openSource(call)),
  );
  const raw = call.flags.raw === true;
  const random = seed === undefined ? Math.random : seededRandom(seed);
  const maker = atOnce(SentenceMaker.open(source.corpus, { ...options, raw }, random));
  let batch = '';
  for (let made = 1; made <= count; made++) {
    const { text, lines } = atOnce(maker.next());
    const json = form === 'haiku' ? { text, lines } : { text };
    batch += `${call.flags.format === 'json' ? JSON.stringify(json) : visible(text)}\n`;
    if (batch.length < BATCH_LENGTH && made < count) continue;
    await write(batch);
    batch = '';
  }
}
