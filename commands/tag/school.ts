import { type SchoolWord, schoolPhrases } from '../../src/analyser/grammar/school/index.js';
import type { Analysis } from '../../src/analyser/token.js';
import type { Block } from '../../src/bot/reply.js';
import type { Locale } from '../../src/support/wording.js';
import { noteIf, passagesOf } from './passages.js';
import { termName } from './tag-names.js';
import * as wording from './wording.js';

/** The text in the school's 文節, then a line for each word, with 付属語 set under their 自立語. */
export function schoolBlocks({ text, tokens }: Analysis, locale: Locale): Block[] {
  const passages = passagesOf(text, tokens).map((passage) => schoolPhrases(text, passage));
  const blocks = passages.flatMap((phrases): Block[] => {
    const spelt = phrases.map((words) => words.map(({ surface }) => surface).join(''));
    const lines = phrases.flatMap((words) =>
      words
        .filter((word) => word.class !== '記号')
        .map(
          (word, n) =>
            (n === 0 ? `【${word.surface}】` : `・${word.surface}: `) + factsOf(word, locale),
        ),
    );
    return [spelt.join(' / '), lines.join('\n')]
      .filter(Boolean)
      .map((text) => ({ kind: 'text', text }));
  });
  const hasGuess = passages.flat(2).some(({ otherMeanings }) => otherMeanings);
  return [...blocks, ...noteIf(hasGuess, wording.aboutSenses[locale])];
}

/** The terms stay Japanese in English too, since they are what an exam asks for. */
function factsOf(word: SchoolWord, locale: Locale): string {
  const named = (term: string): string =>
    termName(term, locale) === term ? term : `${term} (${termName(term, locale)})`;
  const { surface, base, type, form, meaning, otherMeanings, note } = word;
  const isParticle = word.class === '助詞';
  const facts = [
    named(isParticle && type ? type : word.class) + (base === surface ? '' : `「${base}」`),
    meaning && named(meaning) + (otherMeanings ? '※' : ''),
    !isParticle && type && named(type),
    form && named(form),
    note && named(note),
  ];
  return facts.filter(Boolean).join(locale === 'ja' ? '・' : ', ');
}
