import type { Command as Cli } from 'commander';
import { buildDictionary } from '../models/compile.js';
import { addCharsetFlag } from './model-flags.js';

export function define(cli: Cli): void {
  addCharsetFlag(cli.command('build'))
    .description('Compile a MeCab-format dictionary for --model')
    .argument('<source-dir>', 'a folder of word lists (*.csv), matrix.def, char.def and unk.def')
    .requiredOption('--out <file>', 'where to write the compiled dictionary')
    .action((folder: string, { out, charset }: { out: string; charset?: string }) => {
      const words = buildDictionary(folder, out, { charset });
      process.stderr.write(`Compiled ${words.toLocaleString('en')} words into ${out}.\n`);
    });
}
