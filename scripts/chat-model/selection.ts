import { usageKey } from '../../src/analyser/chat/usage.js';
import { splitColumns } from '../../src/analyser/dictionary/features.js';
import type { WordClass } from '../../src/analyser/dictionary/user-word.js';
import type { UnidicWord } from '../../src/analyser/training/costs/unidic-label.js';
import { readIpadic } from '../../src/models/build-dictionaries.js';
import { loadAnalyser } from '../../src/models/load.js';
import { groupBy } from '../../src/support/arrays.js';
import { sudachi } from './sudachi.js';

/** By UniDic's tag. The first that matches counts. */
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
const CONTENT_WORD = /^(名詞,(?!数詞)|代名詞|形状詞|副詞|感動詞|動詞|形容詞)/;

export const JAPANESE_WORD = /^(?![ーっッんンぁぃぅぇぉゃゅょ])[ぁ-ゖァ-ヺー\p{sc=Han}]+$/u;

export type ListedClass = WordClass | 'surname' | 'given';

export const classOf = (tag: string): WordClass | undefined =>
  CLASSES.find(([pattern]) => pattern.test(tag))?.[1];
export const isName = (wordClass: ListedClass): boolean =>
  /^(person|surname|given|place|org|name)/.test(wordClass);
export const inflects = (wordClass: ListedClass): boolean => /dan$|adjective/.test(wordClass);
export const hasKanji = (word: string): boolean => /\p{sc=Han}/u.test(word);

/** The words chosen so far, and what IPADIC and the corpora say of any word. */
export class Selection {
  readonly chosen = new Map<string, { reading: string; wordClass: ListedClass }>();
  /** By `usageKey`: the words that Sudachi finds in the corpora. */
  readonly used = new Map<string, { word: UnidicWord; count: number }>();
  private readonly ipadic = loadAnalyser('ipadic');
  private readonly entries = groupBy(readIpadic().words, ({ surface }) => surface);

  constructor(texts: readonly string[]) {
    for (const read of sudachi(texts)) {
      for (const word of read().filter(({ tag }) => CONTENT_WORD.test(tag))) {
        const key = usageKey(word.lemma, word.surface, word.reading);
        this.used.set(key, { word, count: (this.used.get(key)?.count ?? 0) + 1 });
      }
    }
  }

  /** Takes a word, unless its spelling is taken, misleads, or cannot be inflected. */
  choose(word: string, reading: string, wordClass: ListedClass): void {
    if (this.chosen.has(word) || !JAPANESE_WORD.test(word) || !/^[ァ-ヺー]+$/.test(reading)) return;
    if (inflects(wordClass) && !/.[うくぐすつぬぶむるい]$(?<!ずる)/.test(word)) return;
    if (!inflects(wordClass) && /[一-龠].*[うん]$/.test(word) && this.isInflection(word)) return;
    // 食べれる is 食べ and れる.
    const plain = word.endsWith('れる') ? this.entries.get(`${word.slice(0, -2)}る`) : undefined;
    if (wordClass === 'ichidan' && plain?.some(({ feature }) => feature.includes('一段'))) return;
    this.chosen.set(word, { reading, wordClass });
  }

  useOf(word: string, reading: string): number {
    return this.used.get(usageKey(word, word, reading))?.count ?? 0;
  }

  isInIpadic(surface: string): boolean {
    return this.entries.has(surface);
  }

  isPersonInIpadic(word: string, reading: string): boolean {
    return (this.entries.get(word) ?? []).some(
      ({ feature }) => feature.includes('人名') && splitColumns(feature)[7] === reading,
    );
  }

  /** IPADIC's readings of a dictionary form. Names and affixes count only if it is a name. */
  readingsInIpadic(word: string, asName: boolean): string[] {
    return (this.entries.get(word) ?? [])
      .filter(({ feature }) => asName || !/固有名詞|接尾|接頭詞/.test(feature))
      .map(({ feature }) => splitColumns(feature))
      .filter((columns) => columns[6] === word)
      .map((columns) => columns[7]);
  }

  /** Whether a spelling is also a form of a verb or adjective, as 歩こう (歩行) and 高そう are. */
  private isInflection(word: string): boolean {
    const [stem, ending] = this.ipadic.tokenize(word).slice(-2);
    if (word.endsWith('そう')) return this.isInIpadic(`${word.slice(0, -2)}い`);
    return stem.pos[0] === '動詞' && /^[うん]$/.test(ending?.surface ?? '');
  }

  /** How the ipadic model reads a text. Empty if any part has no reading. */
  ipadicReads(text: string): string {
    const readings = this.ipadic.tokenize(text).map(({ reading }) => reading);
    return readings.includes('') ? '' : readings.join('');
  }
}
