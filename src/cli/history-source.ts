import type { Command as Cli } from 'commander';
import type { Analyser } from '../analyser/analyser.js';
import { readSettings, requireSecret } from '../app/settings.js';
import type { ChannelView } from '../history/channel-view.js';
import type { MessageSink } from '../history/import/read-channel.js';
import { UsageError } from '../support/errors.js';
import { keepHeapSmall, watchHeap } from '../support/heap.js';
import { CorpusBuilder } from './corpus-builder.js';
import type { OperatorCall } from './declared.js';
import { say } from './output.js';

const noSource = {
  ja: '--from FILE か --channel ID で履歴を指定してください。',
  en: 'Name a history with --from FILE or --channel ID.',
};

type Source = Pick<OperatorCall, 'flags' | 'analyser'>;

export function addSourceFlags(cli: Cli): Cli {
  return cli
    .option(
      '--from <path>',
      say({
        ja: 'このファイルやフォルダーを、保存せずに学習します。形式は import と同じです',
        en: 'learn this file or folder in memory: anything that import reads',
      }),
    )
    .option(
      '--channel <id>',
      say({
        ja: 'ストアから読むチャンネル。--from と一緒なら、エクスポートの中のチャンネル',
        en: "read this channel from the store; with --from, one of an export's channels",
      }),
    );
}

export function hasSource({ flags }: Source): boolean {
  return flags.from !== undefined || flags.channel !== undefined;
}

/** The history that `--from` or `--channel` names. */
export async function openSource(source: Source): Promise<ChannelView> {
  const { flags, analyser } = source;
  if (typeof flags.from !== 'string') {
    if (typeof flags.channel === 'string') return loadStored(flags.channel, analyser());
    throw new UsageError(noSource);
  }
  const path = flags.from;
  const { corpus } = await readFrom(source, () => new CorpusBuilder(analyser(), flags, path));
  return {
    corpus,
    barredWords: [],
    backfill: 'none',
    allowsImitation: async () => true,
  };
}

/** Gives the messages of `--from` to a sink. A second sink is made if the first must be given up. */
export async function readFrom<Sink extends MessageSink>(
  { flags }: Source,
  newSink: () => Sink,
): Promise<Sink> {
  const { readChannel } = await import('../history/import/read-channel.js');
  const channel = typeof flags.channel === 'string' ? flags.channel : undefined;
  return readChannel(String(flags.from), { channel, charset: flags.charset }, newSink);
}

async function loadStored(channel: string, analyser: Analyser): Promise<ChannelView> {
  keepHeapSmall();
  watchHeap();
  const [{ openHistory }, { createLog }, { withCache }] = await Promise.all([
    import('../history/open.js'),
    import('../app/log.js'),
    import('../app/cached-model.js'),
  ]);
  const settings = readSettings(process.env);
  const secret = requireSecret(settings);
  const log = createLog('silent');
  const history = await openHistory({
    ...settings,
    secret,
    analyser: withCache(analyser),
    log,
    mustExist: true,
  });
  try {
    return await history.operatorView(channel);
  } finally {
    await history.close();
  }
}
