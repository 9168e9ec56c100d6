import type { Command as Cli } from 'commander';
import { withCache } from '../app/cached-model.js';
import { ImportCache } from '../history/cache/imported.js';
import { checkFile, type ImportedChannel, importFile } from '../history/import/import-file.js';
import { visible } from '../platforms/text-table.js';
import type { Outcome } from '../store/save.js';
import type { Wording } from '../support/wording.js';
import { addCharsetFlag } from './model-flags.js';
import { say, write } from './output.js';
import { withProgressBar } from './progress-bar.js';
import { parseId, storeUser } from './with-store.js';

/** Each follows a count. */
const OUTCOMES: Record<Outcome, Wording> = {
  added: { ja: '件を追加', en: 'added' },
  edited: { ja: '件を更新', en: 'updated' },
  known: { ja: '件は取り込み済み', en: 'already known' },
  differing: {
    ja: '件は同じ ID の別の文があるため除外',
    en: 'left out because their id is taken by another text',
  },
  erased: { ja: '件は削除済みか学習対象外のため除外', en: 'left out as deleted or opted out' },
  empty: { ja: '件は学習する文なし', en: 'with nothing to learn' },
};

const wording = {
  checking: { ja: '確認中', en: 'Checking ' },
  importing: { ja: '取込中', en: 'Importing' },
  analysing: { ja: '解析中', en: 'Analysing' },
  notLearning: {
    ja: 'チャンネルの管理者が /markov learn を実行すると、取り込んだ履歴がチャットで使われます。',
    en: "A channel's history is used in chat once its manager runs /markov learn.",
  },
};

export function define(cli: Cli): void {
  addCharsetFlag(cli)
    .argument(
      '<path...>',
      say({
        ja: 'ファイルやフォルダー。Slack、DiscordChatExporter、LINE のエクスポートか、JSON、CSV、テキスト',
        en: 'files and folders: exports of Slack, DiscordChatExporter or LINE; JSON, CSV or text',
      }),
    )
    .option(
      '--channel <id>',
      say({
        ja: '取り込み先のチャンネル。複数のチャンネルを含むエクスポートでは、取り込むチャンネル',
        en: "where the messages go; of an export's channels, the one to take",
      }),
      parseId,
    )
    .action(
      async (paths: string[], { channel, charset }: { channel?: string; charset?: string }) => {
        const withStore = storeUser(false);
        const checked = await withProgressBar(say(wording.checking), (onProgress) =>
          checkFile(paths, channel, { charset, onProgress }),
        );
        const channels = await withStore(async (store) => {
          const cache = new ImportCache(store, withCache);
          const all = await withProgressBar(say(wording.importing), (onProgress) =>
            importFile(store, checked, onProgress, (batch) => cache.add(batch)),
          );
          for (const imported of all) await write(`${visible(summary(imported))}\n`);
          await withProgressBar(say(wording.analysing), (onProgress) =>
            cache.finish(all, onProgress),
          );
          return all;
        });
        if (channels.some(({ isLearning }) => !isLearning))
          process.stderr.write(`${say(wording.notLearning)}\n`);
      },
    );
}

function summary({ id, name, counts }: ImportedChannel): string {
  const parts = (Object.keys(OUTCOMES) as Outcome[])
    .filter((outcome) => outcome === 'added' || counts[outcome] > 0)
    .map((outcome) => `${counts[outcome]} ${say(OUTCOMES[outcome])}`);
  return `${id}${name ? ` (#${name})` : ''}: ${parts.join(say({ ja: '、', en: ', ' }))}`;
}
