/**
 * Remakes data/vocabulary and data/usage.tsv:
 * `npx tsx scripts/chat-model/select-words.ts CORPORA EDICT-FOLDER`. See docs/models.md.
 */
import { usageKey } from '../../src/analyser/chat/usage.js';
import { splitColumns } from '../../src/analyser/dictionary/features.js';
import type { WordClass } from '../../src/analyser/dictionary/user-word.js';
import { toHiragana, toKatakana } from '../../src/analyser/kana.js';
import type { UnidicWord } from '../../src/analyser/training/costs/unidic-label.js';
import { readIpadic } from '../../src/models/build-dictionaries.js';
import { loadAnalyser } from '../../src/models/load.js';
import { groupBy } from '../../src/support/arrays.js';
import { packageFile } from '../../src/support/files/package.js';
import { writeWhole } from '../../src/support/files/text.js';
import { readSamples } from './corpora.js';
import { type EdictWord, readEdict } from './edict.js';
import { sudachi } from './sudachi.js';

const CREDIT = `# Made by scripts/chat-model/select-words.ts from EDICT and ENAMDICT (the Electronic Dictionary
# Research and Development Group), with Sudachi as evidence of use. CC BY-SA 4.0: see NOTICE.md.`;

/** By UniDic's tag, for a word that only Sudachi has. The first that matches counts. */
const CLASSES: [RegExp, WordClass][] = [
  [/^名詞,固有名詞,人名/, 'person'],
  [/^名詞,固有名詞,地名/, 'place'],
  [/^名詞,固有名詞/, 'name'],
  [/^名詞,普通名詞,サ変/, 'suru'],
  [/^形状詞,一般|^名詞,普通名詞,形状詞/, 'na'],
  [/^名詞,普通名詞/, 'noun'],
  [/^動詞.*,五段/, 'godan'],
  [/^動詞.*一段/, 'ichidan'],
  [/^形容詞.*,形容詞,/, 'adjective'],
  [/^副詞/, 'adverb'],
];
const JAPANESE = /^(?![ーっッんンぁぃぅぇぉゃゅょ])[ぁ-ゖァ-ヺー\p{sc=Han}]+$/u;
const isName = (wordClass?: WordClass): boolean => /^(person|place|org|name)/.test(`${wordClass}`);
const classOf = (tag: string): WordClass | undefined =>
  CLASSES.find(([pattern]) => pattern.test(tag))?.[1];
const hasKanji = (word: string): boolean => /\p{sc=Han}/u.test(word);

const [corpora, edictFolder] = process.argv.slice(2);
const ipadic = loadAnalyser('ipadic');
const listed = groupBy(readIpadic().words, ({ surface }) => surface);
const edict = readEdict(edictFolder, 'edict').filter(({ codes }) => !/^[io]k$/.test(codes[0]));
const enamdict = readEdict(edictFolder, 'enamdict');
const chosen = new Map<string, [word: string, reading: string, wordClass: WordClass]>();

const used = countUse();
const useOf = (word: string, reading: string): number =>
  used.get(usageKey(word, word, reading))?.count ?? 0;
chooseGeneralWords();
chooseWellKnownNames();
chooseUsedWords();
write();

function countUse(): Map<string, { word: UnidicWord; count: number }> {
  const counts = new Map<string, { word: UnidicWord; count: number }>();
  for (const read of sudachi(readSamples(corpora).map(({ text }) => text))) {
    for (const word of read()) {
      if (!/^(名詞,(?!数詞)|代名詞|形状詞|副詞|感動詞|動詞|形容詞)/.test(word.tag)) continue;
      const key = usageKey(word.lemma, word.surface, word.reading);
      counts.set(key, { word, count: (counts.get(key)?.count ?? 0) + 1 });
    }
  }
  return counts;
}

/** IPADIC's readings of a spelling, as a name or as anything else. */
function readingsInIpadic(word: string, asName: boolean): string[] {
  return (listed.get(word) ?? [])
    .filter(({ feature }) => asName || !/固有名詞|接尾|接頭詞/.test(feature))
    .map(({ feature }) => splitColumns(feature))
    .filter((columns) => columns[6] === word)
    .map((columns) => columns[7]);
}

function choose(word: string, reading: string, wordClass: WordClass): void {
  const inflects = /dan$|adjective/.test(wordClass);
  if (!JAPANESE.test(word) || !/^[ァ-ヺー]+$/.test(reading)) return;
  if (inflects && (!/.[うくぐすつぬぶむるい]$/.test(word) || /ずる$/.test(word))) return;
  // 食べれる is 食べ and れる.
  if (
    wordClass === 'ichidan' &&
    listed.get(word.replace(/れる$/, 'る'))?.some(({ feature }) => feature.includes('一段')) &&
    word.endsWith('れる')
  )
    return;
  if (!chosen.has(word)) chosen.set(word, [word, reading, wordClass]);
}

/** Empty if any part has no reading. */
function ipadicReads(text: string): string {
  const readings = ipadic.tokenize(text).map(({ reading }) => reading);
  return readings.includes('') ? '' : readings.join('');
}

/** A single word is taken if IPADIC lacks it, and a compound only if its parts misread it. */
function chooseGeneralWords(): void {
  const inKana = edict
    .filter(({ word, codes }) => codes.includes('uk') && hasKanji(word))
    .map((entry) => ({ ...entry, word: toHiragana(entry.reading) }));
  const groups = [...groupBy([...edict, ...inKana], ({ word }) => word)];
  let n = 0;
  for (const read of sudachi(groups.map(([word]) => word))) {
    const parts = read();
    const [word, entries] = groups[n++];
    const sudachiReads = parts.map(({ reading }) => reading).join('');
    const rank = ({ reading, codes }: EdictWord): number =>
      (codes.includes('P') ? 2 : 0) + (reading === sudachiReads ? 1 : 0);
    const [{ reading, class: wordClass, codes }] = entries.toSorted((a, b) => rank(b) - rank(a));
    if (!wordClass) continue;
    const isCommon = codes.includes('P');
    const use = useOf(word, reading);
    const isSingle = parts.length === 1 && parts[0].tag !== '';
    // EDICT calls a name a noun.
    const isProper = isSingle && parts[0].tag.includes('固有名詞') && reading === sudachiReads;
    const known = readingsInIpadic(word, isProper);
    let isWanted: boolean;
    if (known.length > 0) {
      const isRight = (entry: EdictWord): boolean =>
        known.includes(entry.reading) && (!isCommon || entry.codes.includes('P'));
      isWanted = isSingle && reading === sudachiReads && !entries.some(isRight);
    } else if (!hasKanji(word)) {
      // A short word in kana turns up by chance, so it needs more evidence.
      const evidence = use + (isCommon ? 2 : 0) + 2 * word.length + (/[ァ-ヺ]/.test(word) ? 1 : 0);
      isWanted = isSingle && word.length > 1 && evidence >= 8;
    } else if (isSingle) {
      const mayBeChance = word.length === 2 && /[ぁ-ゖ]$/.test(word) && !/dan$|adj/.test(wordClass);
      isWanted = (word.length > 1 && !mayBeChance) || !listed.has(word[0]) || isCommon || use > 2;
    } else {
      const tags = parts.map(({ tag }) => tag).join(' ');
      const isPhrase = /助詞|助動詞|連体詞|代名詞|^名詞,数詞\S* \S*$/.test(tags);
      const misread = ipadicReads(word);
      isWanted = !isPhrase && !entries.some((entry) => entry.reading === misread);
      // Two characters that are words themselves meet by chance more often than as a rare word.
      isWanted &&= word.length > 2 || isCommon || reading === sudachiReads || misread === '';
      isWanted &&= !codes.some((code) => /^(arch|obsc?|oK|iK)$/.test(code));
    }
    if (isWanted) choose(word, reading, (isProper && classOf(parts[0].tag)) || wordClass);
  }
}

/** A person, a firm or a work counts as well known if Sudachi reads the name as ENAMDICT does. */
function chooseWellKnownNames(): void {
  const names = enamdict.filter(({ codes }) => /^(h|c|pr|wk|ch)$/.test(codes[0]));
  let n = 0;
  for (const read of sudachi(names.map(({ word }) => word))) {
    const parts = read();
    const { word, reading, class: wordClass = 'name', codes } = names[n++];
    const isKnown = parts.every(({ tag }) => tag !== '');
    if (!isKnown || parts.map((part) => part.reading).join('') !== reading) continue;
    const lacking = parts.filter(
      ({ surface, tag }) => tag.includes('固有名詞') && !listed.has(surface),
    );
    for (const part of lacking) {
      if (part.surface.length > (hasKanji(part.surface) ? 1 : 3)) {
        choose(part.surface, part.reading, wordClass);
      }
    }
    const isMisread = hasKanji(word) && ipadicReads(word) !== reading;
    if (isMisread && !listed.has(word) && (lacking.length === 0 || codes[0] !== 'h')) {
      choose(word, reading, wordClass);
    }
  }
}

/** The words that Sudachi finds in the corpora. A name that ENAMDICT confirms needs one use. */
function chooseUsedWords(): void {
  const names = new Set(enamdict.map(({ word, reading }) => `${word} ${reading}`));
  for (const { word: found, count } of [...used.values()].sort((a, b) => b.count - a.count)) {
    const { surface, lemma, tag } = found;
    const wordClass = classOf(tag);
    const [, stem] = usageKey(lemma, surface, found.reading).split('\t');
    const reading = stem + toKatakana(lemma.slice(lemma.search(/[ぁ-ー]*$/)));
    if (!wordClass || lemma.length < 2 || readingsInIpadic(lemma, isName(wordClass)).length > 0) {
      continue;
    }
    const isHiragana = /^[ぁ-ゖー]+$/.test(lemma);
    const needed = isHiragana
      ? 30 / (lemma.length - 2) ** 2
      : names.has(`${lemma} ${reading}`)
        ? 1
        : 2;
    if (count >= needed) choose(lemma, reading, wordClass);
  }
}

function write(): void {
  const save = (path: string, header: string, rows: string[]): void =>
    writeWhole(packageFile(path), `${[`# ${header}`, CREDIT, ...rows.sort()].join('\n')}\n`);
  const rows = (names: boolean): string[] =>
    [...chosen.values()]
      .filter(([, , wordClass]) => isName(wordClass) === names)
      .map(([word, reading, wordClass]) =>
        [word, hasKanji(word) ? reading : '', wordClass].join('\t'),
      );
  save('data/vocabulary/general.tsv', 'Words that IPADIC lacks or misreads.', rows(false));
  save('data/vocabulary/names.tsv', 'Names that IPADIC lacks or misreads.', rows(true));

  const common = new Map(
    edict
      .filter(({ codes }) => codes.includes('P'))
      .map(({ word, reading }) => [usageKey(word, word, reading), word]),
  );
  const frequent = [...used].filter(([, { count }]) => count >= 3).map(([key]) => key);
  const usage = [...new Set([...frequent, ...common.keys()])]
    .filter((key) => JAPANESE.test(key.split('\t')[0]))
    .map((key) => [key, used.get(key)?.count ?? 0, ...(common.has(key) ? ['P'] : [])].join('\t'));
  save(
    'data/usage.tsv',
    'Lemma, reading of its stem, uses in the corpora, and P if common.',
    usage,
  );
}
