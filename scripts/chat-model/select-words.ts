/** Remakes data/vocabulary and data/usage.tsv: `npx tsx scripts/chat-model/select-words.ts CORPORA`. */
import { usageKey } from '../../src/analyser/chat/usage.js';
import { toKatakana } from '../../src/analyser/kana.js';
import { packageFile } from '../../src/support/files/package.js';
import { writeWhole } from '../../src/support/files/text.js';
import { codesOf, readEntries } from '../edict.js';
import { readSamples } from './corpora.js';
import { chooseGeneralWords } from './general-words.js';
import { chooseNames, choosePartsOfNames } from './names.js';
import { classOf, hasKanji, isName, JAPANESE_WORD, Selection } from './selection.js';

const CREDIT = `# Made by scripts/chat-model/select-words.ts from EDICT and ENAMDICT (the Electronic Dictionary
# Research and Development Group), with Sudachi as evidence of use. CC BY-SA 4.0: see NOTICE.md.`;

/** A count lower than this says little, and is left out. */
const LEAST_USE = 3;

const texts = readSamples(process.argv[2]).map(({ text }) => text);
// Without the readings that are outdated or irregular.
const edict = readEntries('edict').filter((entry) => !/^[io]k$/.test(codesOf(entry)[0]));
const enamdict = readEntries('enamdict');
const selection = new Selection(texts);

chooseGeneralWords(selection, edict);
choosePartsOfNames(selection, enamdict);
chooseNames(selection, enamdict, texts);
chooseUsedWords();
save('vocabulary/general.tsv', 'Words that IPADIC lacks or misreads.', wordRows(false));
save('vocabulary/names.tsv', 'Names that IPADIC lacks or misreads.', wordRows(true));
save('usage.tsv', 'Lemma, reading of its stem, uses in the corpora, and P if common.', usageRows());

/** The words that Sudachi finds in the corpora. A name that ENAMDICT confirms needs one use. */
function chooseUsedWords(): void {
  const names = new Set(enamdict.map(({ word, reading }) => `${word} ${reading}`));
  for (const [key, { word, count }] of [...selection.used].sort(
    ([, a], [, b]) => b.count - a.count,
  )) {
    const [lemma, stem] = key.split('\t');
    const wordClass = classOf(word.tag);
    if (!wordClass || lemma.length < 2) continue;
    if (selection.readingsInIpadic(lemma, isName(wordClass)).length > 0) continue;
    const reading = stem + toKatakana(lemma.slice(lemma.search(/[ぁ-ー]*$/)));
    let needed = names.has(`${lemma} ${reading}`) ? 1 : 2;
    // Sudachi often finds a short word in hiragana by mistake.
    if (/^[ぁ-ゖー]+$/.test(lemma)) needed = 30 / (lemma.length - 2) ** 2;
    if (count >= needed) selection.choose(lemma, reading, wordClass);
  }
}

function wordRows(names: boolean): string[] {
  return [...selection.chosen]
    .filter(([, { wordClass }]) => isName(wordClass) === names)
    .map(([word, { reading, wordClass }]) =>
      [word, hasKanji(word) ? reading : '', wordClass].join('\t'),
    );
}

function usageRows(): string[] {
  const { used } = selection;
  const common = new Set(
    edict
      .filter(({ isCommon }) => isCommon)
      .map(({ word, reading }) => usageKey(word, word, reading)),
  );
  const frequent = [...used].filter(([, { count }]) => count >= LEAST_USE).map(([key]) => key);
  return [...new Set([...frequent, ...common])]
    .filter((key) => JAPANESE_WORD.test(key.split('\t')[0]))
    .map((key) => [key, used.get(key)?.count ?? 0, ...(common.has(key) ? ['P'] : [])].join('\t'));
}

function save(path: string, header: string, rows: string[]): void {
  writeWhole(
    packageFile(`data/${path}`),
    `${[`# ${header}`, CREDIT, ...rows.sort()].join('\n')}\n`,
  );
}
