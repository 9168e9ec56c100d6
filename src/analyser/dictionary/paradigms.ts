import { toKatakana } from '../kana.js';
import { IPADIC_LAYOUT, quote, splitColumns } from './features.js';
import type { Word } from './source.js';
import type { UserWord, WordClass } from './user-word.js';

/** One form of a class of word: what takes the place of the dictionary form's last kana. */
interface Form {
  readonly ending: string;
  /** The last column of the feature's head: `連用形`, or `*`. */
  readonly name: string;
  readonly leftId: number;
  readonly rightId: number;
}

/** By part of speech and conjugation type, as IPADIC writes them: `動詞,自立,*,*,一段`. */
export type Paradigms = Readonly<Record<string, readonly Form[]>>;

const PLAIN_CLASSES: Partial<Record<WordClass, string>> = {
  noun: '名詞,一般,*,*',
  name: '名詞,固有名詞,一般,*',
  person: '名詞,固有名詞,人名,一般',
  place: '名詞,固有名詞,地域,一般',
  organization: '名詞,固有名詞,組織,*',
  suru: '名詞,サ変接続,*,*',
  na: '名詞,形容動詞語幹,*,*',
  pronoun: '名詞,代名詞,一般,*',
  time: '名詞,副詞可能,*,*',
  counter: '名詞,接尾,助数詞,*',
  suffix: '名詞,接尾,一般,*',
  prefix: '接頭詞,名詞接続,*,*',
  adverb: '副詞,助詞類接続,*,*',
  interjection: '感動詞,*,*,*',
  conjunction: '接続詞,*,*,*',
  adnominal: '連体詞,*,*,*',
  particle: '助詞,終助詞,*,*',
  symbol: '記号,一般,*,*',
};

/** The classes whose words are added in every form. */
const INFLECTED = /^(動詞|形容詞),自立,\*,\*,(五段|一段$|形容詞)/;

const GODAN_TYPES: Readonly<Record<string, string>> = {
  う: '五段・ワ行促音便',
  く: '五段・カ行イ音便',
  ぐ: '五段・ガ行',
  す: '五段・サ行',
  つ: '五段・タ行',
  ぬ: '五段・ナ行',
  ぶ: '五段・バ行',
  む: '五段・マ行',
  る: '五段・ラ行',
};

function paradigmName({ word, reading, class: wordClass }: UserWord): string {
  const plain = PLAIN_CLASSES[wordClass];
  if (plain) return `${plain},*`;
  if (wordClass === 'adjective') {
    const isIRow = /[イキシチニヒミリギジビピ]イ$/.test(reading);
    return `形容詞,自立,*,*,形容詞・${isIRow ? 'イ段' : 'アウオ段'}`;
  }
  // Coinages in katakana and る are nearly all godan (ディスる, バズる), whatever their last vowel.
  const looksIchidan =
    /[イキギジチビミリエケゲセゼテデネヘベメレ]ル$/.test(reading) && !/[ァ-ヺ]る$/.test(word);
  const isIchidan = wordClass === 'ichidan' || (wordClass === 'verb' && looksIchidan);
  return `動詞,自立,*,*,${isIchidan ? '一段' : GODAN_TYPES[word.slice(-1)]}`;
}

/** Learns the paradigms from a dictionary: the forms and ids that most words of a class have. */
export function extractParadigms(words: readonly Word[]): Paradigms {
  const tallies = new Map<string, Map<string, { form: Form; count: number }>>();
  for (const { surface, leftId, rightId, feature } of words) {
    const columns = splitColumns(feature);
    const paradigm = columns.slice(0, 5).join();
    const inflects = INFLECTED.test(paradigm);
    const ending = inflects ? surface.slice((columns[IPADIC_LAYOUT.lemma] ?? '').length - 1) : '';
    const form = { ending, name: columns[5], leftId, rightId };
    const forms = tallies.get(paradigm) ?? new Map();
    const key = Object.values(form).join();
    tallies.set(paradigm, forms.set(key, { form, count: (forms.get(key)?.count ?? 0) + 1 }));
  }
  return Object.fromEntries(
    Array.from(tallies, ([paradigm, forms]) => {
      const ranked = [...forms.values()].sort((a, b) => b.count - a.count);
      // Of any other class only the ids are wanted, for a row of MeCab's CSV that has none.
      const usual = ranked.filter(({ form, count }, rank) =>
        INFLECTED.test(paradigm)
          ? count * 2 > ranked[0].count
          : ranked.findIndex((other) => other.form.name === form.name) === rank,
      );
      return [paradigm, usual.map(({ form }) => form)];
    }),
  );
}

/** Every form of a word, each at `cost`; none if the dictionary has no such class. */
export function inflect(
  userWord: UserWord,
  paradigms: Paradigms,
  cost: number,
  lemma = userWord.word,
): Word[] {
  const paradigm = paradigmName(userWord);
  const stem = (text: string): string => (paradigm.endsWith('*') ? text : text.slice(0, -1));
  return (paradigms[paradigm] ?? []).map(({ ending, name, leftId, rightId }) => {
    const reading = userWord.reading ? stem(userWord.reading) + toKatakana(ending) : '*';
    return {
      surface: stem(userWord.word) + ending,
      leftId,
      rightId,
      cost,
      feature: [paradigm, name, quote(lemma), reading, reading].join(),
    };
  });
}
