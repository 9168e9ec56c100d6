import { type Command as Cli, Option as Flag } from 'commander';
import type { Analyser } from '../analyser/analyser.js';
import { readSettings, requireSecret } from '../app/settings.js';
import { whole } from '../bot/wording/numbers.js';
import { Corpus } from '../corpus/corpus.js';
import type { ChannelView } from '../history/channel-view.js';
import { readMessages } from '../history/import/read.js';
import { FileError, UsageError } from '../support/errors.js';
import type { OperatorCall } from './declared.js';

/** Some 25 million messages of chat, and 4 GB. */
const MAX_WORDS = 300_000_000;

type Source = Pick<OperatorCall, 'flags' | 'analyser'>;

export function addSourceFlags(cli: Cli): Cli {
  return cli
    .addOption(
      new Flag(
        '--from <file>',
        'learn this file in memory: text, JSON Lines or an export',
      ).conflicts('channel'),
    )
    .option('--channel <id>', 'read this channel from the store');
}

export function hasSource({ flags }: Source): boolean {
  return flags.from !== undefined || flags.channel !== undefined;
}

/** The history that `--from` or `--channel` names. */
export async function openSource({ flags, analyser }: Source): Promise<ChannelView> {
  if (typeof flags.from === 'string') return learnFile(flags.from, analyser());
  if (typeof flags.channel === 'string') return readChannel(flags.channel, analyser());
  throw new UsageError('Name a history with --from FILE or --channel ID.');
}

async function learnFile(file: string, analyser: Analyser): Promise<ChannelView> {
  const corpus = new Corpus(analyser);
  let key = 0;
  let first = Infinity;
  let last = -Infinity;
  for await (const { messages } of readMessages(file)) {
    for (const { text, author, time } of messages) {
      if (text === '') continue;
      if (corpus.tokenCount > MAX_WORDS) {
        throw new FileError(
          file,
          undefined,
          `holds more than ${whole(MAX_WORDS)} words, too many to learn in memory`,
        );
      }
      corpus.add(key++, text, author);
      first = Math.min(first, time ?? first);
      last = Math.max(last, time ?? last);
    }
  }
  return {
    corpus,
    barredWords: [],
    chatter: 0,
    backfill: 'none',
    period: () => (first <= last ? { first, last } : undefined),
    allowsImitation: async () => true,
  };
}

async function readChannel(channel: string, analyser: Analyser): Promise<ChannelView> {
  const [{ openHistory }, { createLog }] = await Promise.all([
    import('../history/open.js'),
    import('../app/log.js'),
  ]);
  const settings = readSettings(process.env);
  const secret = requireSecret(settings);
  const log = createLog('silent');
  const history = await openHistory({ ...settings, secret, analyser, log, mustExist: true });
  try {
    return await history.operatorView(channel);
  } finally {
    await history.close();
  }
}
