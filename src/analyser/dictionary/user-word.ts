import { UserError } from '../../support/errors.js';
import type { Wording } from '../../support/wording.js';
import { guessReading } from '../kana.js';

/** Classes of word in plain terms, as members choose them. */
export const wordClasses = {
  noun: { ja: '名詞', en: 'noun' },
  name: { ja: '固有名詞', en: 'name' },
  person: { ja: '人名', en: 'person' },
  place: { ja: '地名', en: 'place' },
  organization: { ja: '組織名', en: 'organization' },
  suru: { ja: 'サ変名詞', en: 'suru noun' },
  verb: { ja: '動詞', en: 'verb' },
  godan: { ja: '五段動詞', en: 'godan verb' },
  ichidan: { ja: '一段動詞', en: 'ichidan verb' },
  adjective: { ja: '形容詞', en: 'i-adjective' },
  na: { ja: '形容動詞', en: 'na-adjective' },
  adverb: { ja: '副詞', en: 'adverb' },
  interjection: { ja: '感動詞', en: 'interjection' },
  pronoun: { ja: '代名詞', en: 'pronoun' },
  time: { ja: '時の名詞', en: 'time noun' },
  counter: { ja: '助数詞', en: 'counter' },
  prefix: { ja: '接頭辞', en: 'prefix' },
  suffix: { ja: '接尾辞', en: 'suffix' },
  conjunction: { ja: '接続詞', en: 'conjunction' },
  adnominal: { ja: '連体詞', en: 'adnominal' },
  particle: { ja: '終助詞', en: 'final particle' },
  symbol: { ja: '記号', en: 'symbol' },
} as const satisfies Record<string, Wording>;

export type WordClass = keyof typeof wordClasses;

export interface UserWord {
  /** A verb or adjective in its dictionary form. */
  readonly word: string;
  /** In katakana; empty where it is not known. */
  readonly reading: string;
  readonly class: WordClass;
}

export const MAX_WORD_LENGTH = 100;

const ENDINGS: Partial<Record<WordClass, string>> = {
  verb: 'うくぐすつぬぶむる',
  godan: 'うくぐすつぬぶむる',
  ichidan: 'る',
  adjective: 'い',
};

const wording = {
  empty: { ja: '単語が空です。', en: 'The word is empty.' },
  tooLong: {
    ja: `単語と読みは ${MAX_WORD_LENGTH} 文字までです。`,
    en: `A word or a reading has at most ${MAX_WORD_LENGTH} characters.`,
  },
  control: {
    ja: '単語に改行や制御文字は使えません。',
    en: 'A word cannot hold a line break or a control character.',
  },
  reading: (reading: string): Wording => ({
    ja: `読み「${reading}」は、ひらがなかカタカナで書いてください。`,
    en: `Write the reading “${reading}” in hiragana or katakana.`,
  }),
  unknownClass: (name: string): Wording => {
    const japanese = Object.values(wordClasses).map(({ ja }) => ja);
    return {
      ja: `「${name}」という品詞はありません。使えるのは ${japanese.join('、')} です。`,
      en: `There is no class “${name}”. Choose from ${Object.keys(wordClasses).join(', ')}.`,
    };
  },
  ending: (word: string, wordClass: WordClass, endings: string): Wording => ({
    ja: `${wordClasses[wordClass].ja}は「${[...endings].join('・')}」で終わる辞書形で登録してください（「${word}」は違います）。`,
    en: `Give the ${wordClasses[wordClass].en} in its dictionary form, ending in ${[...endings].join(', ')}; “${word}” does not.`,
  }),
};

/** Checks a word as someone typed it. Widths are evened out, so that equal words compare equal. */
export function parseUserWord(typed: string, typedReading = '', typedClass = ''): UserWord {
  // Normalising is slow on a long run of combining marks, so the length is checked before it too.
  if (Math.max(typed.trim().length, typedClass.length) > 3 * MAX_WORD_LENGTH)
    throw new UserError(wording.tooLong);
  const word = evenWidths(typed.trim());
  if (!/[^\p{White_Space}\p{Cf}\p{M}]/u.test(word)) throw new UserError(wording.empty);
  if (Math.max(word.length, typedReading.length) > MAX_WORD_LENGTH) {
    throw new UserError(wording.tooLong);
  }
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(word)) throw new UserError(wording.control);

  const kana = typedReading.replace(/[\s・]/g, '');
  const reading = guessReading(kana || word);
  if (kana && !reading) throw new UserError(wording.reading(typedReading));

  const wordClass = findClass(typedClass.normalize('NFKC').trim().toLowerCase() || 'noun');
  if (!wordClass) throw new UserError(wording.unknownClass(typedClass));
  const endings = ENDINGS[wordClass];
  if (endings && (word.length < 2 || !endings.includes(word.slice(-1)))) {
    throw new UserError(wording.ending(word, wordClass, endings));
  }
  return { word, reading, class: wordClass };
}

export function findClass(name: string): WordClass | undefined {
  return (Object.keys(wordClasses) as WordClass[]).find((key) =>
    [key, ...Object.values<string>(wordClasses[key])].includes(name),
  );
}

/** Full-width letters and digits become ASCII, and half-width kana full. Symbols stay. */
export function evenWidths(text: string): string {
  return text.replace(/[０-９Ａ-Ｚａ-ｚｦ-ﾟ]+/g, (run) => run.normalize('NFKC')).normalize('NFC');
}
