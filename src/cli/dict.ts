import type { Command as Cli } from 'commander';
import { buildDictionary } from '../models/compile.js';
import { addCharsetFlag } from './model-flags.js';
import { say } from './output.js';

export function define(cli: Cli): void {
  addCharsetFlag(cli.command('build'))
    .description(
      say({
        ja: 'MeCab 形式の辞書を、--model で使えるようにコンパイルします',
        en: 'Compile a MeCab-format dictionary for --model',
      }),
    )
    .argument(
      '<source-dir>',
      say({
        ja: '単語のリスト（*.csv）、matrix.def、char.def、unk.def のあるフォルダー',
        en: 'a folder of word lists (*.csv), matrix.def, char.def and unk.def',
      }),
    )
    .requiredOption(
      '--out <file>',
      say({ ja: 'コンパイルした辞書の保存先', en: 'where to write the compiled dictionary' }),
    )
    .action((folder: string, { out, charset }: { out: string; charset?: string }) => {
      const words = buildDictionary(folder, out, { charset });
      const count = words.toLocaleString('en');
      const done = {
        ja: `${count} 語を ${out} にコンパイルしました。`,
        en: `Compiled ${count} words into ${out}.`,
      };
      process.stderr.write(`${say(done)}\n`);
    });
}
