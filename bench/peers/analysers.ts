/**
 * A contender: `analysers.ts NAME [MODEL] FILE`. For each line on standard input, it analyses the
 * lines of the file and prints the milliseconds that it took.
 */
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { loadAnalyser } from 'wakachi';
import { readLines } from '../../test/support/shared.js';

type Tokenizer = { tokenize(text: string): { readonly length: number } };

const require = createRequire(import.meta.url);

const analysers: Record<string, (model: string) => Promise<Tokenizer>> = {
  tokenize: async (model) => loadAnalyser(model),
  async scan(model) {
    const analyser = loadAnalyser(model);
    return { tokenize: (text) => analyser.scan(text) };
  },
  kuromoji() {
    const dicPath = join(dirname(require.resolve('kuromoji/package.json')), 'dict');
    const builder = require('kuromoji').builder({ dicPath });
    return promisify(builder.build).call(builder);
  },
  async lindera() {
    const builder = new (require('lindera-wasm-nodejs-ipadic').TokenizerBuilder)();
    builder.setDictionary('embedded://ipadic');
    return builder.build();
  },
};

function timePass(tokenizer: Tokenizer, lines: readonly string[]): number {
  let tokens = 0;
  const began = performance.now();
  for (const line of lines) tokens += tokenizer.tokenize(line).length;
  if (tokens === 0) throw new Error('No token was found');
  return performance.now() - began;
}

const [name, model] = process.argv.slice(2);
const tokenizer = await analysers[name](model);
const lines = readLines(process.argv.at(-1) ?? '');
for await (const _ of createInterface(process.stdin)) console.log(timePass(tokenizer, lines));
