import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { UnidicWord } from '../../src/analyser/training/costs/unidic-label.js';

const COMMAND = process.env.SUDACHI ?? 'sudachipy';
const CACHE = join(tmpdir(), 'wakachi-sudachi');

/** Sudachi's words for each text, in its shortest units. They are parsed on demand, and kept between runs. */
export function* sudachi(texts: readonly string[]): Generator<() => UnidicWord[]> {
  const input = `${texts.join('\n')}\n`;
  const file = join(CACHE, createHash('sha256').update(input).digest('hex'));
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(file, execFileSync(COMMAND, ['-m', 'A', '-a'], { input, maxBuffer: 2 ** 30 }));
  }
  for (const [, lines] of readFileSync(file, 'utf8').matchAll(/((?:.*\t.*\n)*)EOS\n/g)) {
    yield () =>
      lines
        .split('\n')
        .slice(0, -1)
        .map((line) => {
          const [surface, tag, standard, lemma, reading, , , unknown] = line.split('\t');
          return { surface, tag: unknown ? '' : tag, lemma, standard, reading };
        });
  }
}
