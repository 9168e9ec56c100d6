import { toKatakana } from '../kana.js';
import type { Token } from '../token.js';
import { inPhrases } from './boundaries.js';
import { type Ending, endingAt, inflectionOf, isForm } from './endings.js';
import type { Form } from './meanings.js';
import potentialVerbs from './potential-verbs.json' with { type: 'json' };
import { isPredicate, makesAVerb } from './set-phrases.js';
import { KINDS } from './word-classes.js';
import { makesAdjectiveWithNai, type Word, wordsOf } from './words.js';

/** A phrase (文節): one word that can stand alone, with whatever leans on it. */
export interface Phrase {
  readonly surface: string;
  /** UTF-16 offsets: `text.slice(start, end)` is the surface. */
  readonly start: number;
  readonly end: number;
  /** The word to look up: 食べる for 食べたくない, and 勉強する for 勉強しました. */
  readonly lemma: string;
  /** What its endings say, in the order written. */
  readonly forms: readonly Form[];
}

/** A phrase taken apart. */
export interface PhraseParts {
  readonly words: readonly Word[];
  /** The words that make its dictionary word. */
  readonly head: readonly Word[];
  readonly lemma: string;
  /** What the head says by its own shape, as 書ける and 書け do. */
  readonly inflections: readonly Form[];
  readonly endings: readonly Ending[];
}

const POTENTIAL_VERBS = new Set(potentialVerbs.split(' '));
export const E_ROW = 'えけげせてねべめれ';
export const U_ROW = 'うくぐすつぬぶむる';

export function phrasesOf(text: string, tokens: readonly Token[]): Phrase[] {
  return partsOf(text, tokens).map(({ words, lemma, inflections, endings }) => {
    const { start } = words[0];
    const { end } = words[words.length - 1];
    const forms = inflections.slice();
    for (const { meanings } of endings) {
      for (const meaning of meanings) {
        if (isForm(meaning) && !(meaning === 'polite' && forms.includes(meaning)))
          forms.push(meaning);
      }
    }
    return { surface: text.slice(start, end), start, end, lemma, forms };
  });
}

export function partsOf(text: string, tokens: readonly Token[]): PhraseParts[] {
  const words = wordsOf(tokens);
  let end = 0;
  return inPhrases(words, text).map((phrase) => {
    let at = end;
    end += phrase.length;
    while (at < end - 1 && words[at].kind === 'symbol') at++;
    const head = [words[at++]];
    while (at < end && continuesHead(words, at, end)) head.push(words[at++]);

    const plain = plainVerb(head[head.length - 1]);
    const inflection = inflectionOf(words, at - 1);
    const inflections: Form[] = plain ? ['potential'] : [];
    if (inflection) inflections.push(inflection);
    const lemma = lemmaOf(text, head, plain) + (at < end && lacksSuru(words, at) ? 'する' : '');
    return { words: phrase, head, lemma, inflections, endings: endingsOf(words, at, end) };
  });
}

function lemmaOf(text: string, head: readonly Word[], plain: string | undefined): string {
  const last = head[head.length - 1];
  if (head.length === 1) return plain ?? last.lemma;
  return (
    text.slice(head[0].start, last.start) +
    (plain ?? (isPredicate(last) ? last.lemma : last.surface))
  );
}

/** The する of 勉強できる and 連絡いたします is not written. */
function lacksSuru(words: readonly Word[], at: number): boolean {
  return words[at - 1].kind === 'verbalNoun' && makesAVerb(words[at]);
}

function endingsOf(words: readonly Word[], from: number, end: number): Ending[] {
  const endings: Ending[] = [];
  for (let at = from; at < end; at++) {
    if (words[at].kind === 'symbol') continue;
    const ending = endingAt(words, at, end) ?? {
      words: [words[at]],
      before: words[at - 1],
      meanings: [],
    };
    endings.push(ending);
    at += ending.words.length - 1;
  }
  return endings;
}

/** How a phrase's dictionary word is read, in katakana. Empty where that is not known. */
export function lemmaReading({ head, lemma }: PhraseParts): string {
  const written = head.map(({ surface }) => surface).join('');
  const reading = head
    .map(({ kind, surface, reading }) => reading || (kind === 'symbol' ? surface : '?'))
    .join('');
  if (reading.includes('?')) return '';
  if (lemma.startsWith(written) && head[head.length - 1].form === '')
    return reading + toKatakana(lemma.slice(written.length));
  if (lemma === written) return reading;
  // Only the kana after the last kanji change, but for 来る.
  const [ending, lemmaEnding] = [written, lemma].map((word) =>
    toKatakana(/[ぁ-ゖー]*$/.exec(word)?.[0] ?? ''),
  );
  const stem = reading.slice(0, reading.length - ending.length);
  const hasSameStem =
    lemma.slice(0, lemma.length - lemmaEnding.length) ===
    written.slice(0, written.length - ending.length);
  const { type, form } = head[head.length - 1];
  if (!hasSameStem || !reading.endsWith(ending) || (form === '基本形' && type.startsWith('形容詞')))
    return '';
  return (
    (lemma.endsWith('来る') && !lemma.endsWith('出来る') ? stem.replace(/[コキ]$/, 'ク') : stem) +
    lemmaEnding
  );
}

/** 書く for 書ける. The dictionary lists such verbs as words of their own. */
export function plainVerb({ lemma, type }: Word): string | undefined {
  if (type !== '一段' || !POTENTIAL_VERBS.has(lemma)) return undefined;
  return lemma.slice(0, -2) + U_ROW[E_ROW.indexOf(lemma[lemma.length - 2])];
}

function continuesHead(words: readonly Word[], at: number, end: number): boolean {
  const { kind, lemma } = words[at];
  const wordClass = KINDS[kind];
  if (kind === 'symbol') {
    const next = at + 1 < end && KINDS[words[at + 1].kind];
    return next === 'noun' || next === 'naAdjective' || next === 'prefix';
  }
  if (words[at - 1].kind === 'prefix') return true;
  if (wordClass === 'noun' && kind !== 'formalNoun')
    return lemma !== 'さ' || words[at + 1]?.lemma !== 'そう';
  // 仕方ない is one adjective.
  if (lemma === 'ない') return makesAdjectiveWithNai(words[at - 1]);
  if (wordClass === 'particle' || wordClass === 'auxiliary' || kind === 'conjunction') return false;
  return !endingAt(words, at, end);
}
