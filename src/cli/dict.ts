import type { Command as Cli } from 'commander';
import { buildDictionary } from '../models/compile.js';
import { addCharsetFlag } from './model-flags.js';
import { inOperatorLanguage } from './output.js';

export function define(cli: Cli): void {
  addCharsetFlag(cli.command('build'))
    .description('Compile a MeCab-format dictionary for --model')
    .argument('<source-dir>', 'a folder of word lists (*.csv), matrix.def, char.def and unk.def')
    .requiredOption('--out <file>', 'where to write the compiled dictionary')
    .action((folder: string, { out, charset }: { out: string; charset?: string }) => {
      const words = buildDictionary(folder, out, { charset });
      const count = words.toLocaleString('en');
      const done = {
        ja: `${count} 語を ${out} にコンパイルしました。`,
        en: `Compiled ${count} words into ${out}.`,
      };
      process.stderr.write(`${inOperatorLanguage(done)}\n`);
    });
}
