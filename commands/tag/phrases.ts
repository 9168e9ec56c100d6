import { standardOf } from '../../src/analyser/grammar/contractions.js';
import { MEANINGS, type Meaning } from '../../src/analyser/grammar/meanings.js';
import { lemmaReading, type PhraseParts, partsOf } from '../../src/analyser/grammar/phrases.js';
import type { Word } from '../../src/analyser/grammar/words.js';
import { toHiragana } from '../../src/analyser/kana.js';
import { KANJI } from '../../src/analyser/readings/kanji.js';
import type { Analysis } from '../../src/analyser/token.js';
import type { Block } from '../../src/bot/reply.js';
import type { Locale } from '../../src/support/wording.js';
import { passagesOf, splitSentence } from './passages.js';
import * as wording from './wording.js';

/** Each phrase with its dictionary word, and under that a line for each ending. */
export function phraseBlocks({ text, tokens }: Analysis, locale: Locale): Block[] {
  const spanOf = (words: readonly Word[]) => {
    const [start, end] = [words[0].start, words[words.length - 1].end];
    return { surface: text.slice(start, end), start, end };
  };
  const explain = (surface: string, meanings: readonly Meaning[], standard?: string): string => {
    const sense = meanings.map((meaning) => MEANINGS[meaning][locale]).join(' + ');
    return `・${surface}${standard ? wording.shortFor(standard)[locale] : ''}${sense && `: ${sense}`}`;
  };
  const linesOf = (phrase: PhraseParts): string[] => [
    `【${spanOf(phrase.words).surface}】${dictionaryWord(phrase)}`,
    ...(phrase.inflections.length > 0
      ? [explain(spanOf(phrase.head).surface, phrase.inflections)]
      : []),
    ...phrase.endings.map((ending) =>
      explain(spanOf(ending.words).surface, ending.meanings, standardOf(ending)),
    ),
  ];

  return passagesOf(text, tokens).flatMap((passage): Block[] => {
    const phrases = partsOf(text, passage);
    return [
      splitSentence(
        text,
        phrases.map(({ words }) => spanOf(words)),
      ),
      { kind: 'text', text: phrases.flatMap(linesOf).join('\n') },
    ];
  });
}

function dictionaryWord(phrase: PhraseParts): string {
  const reading = KANJI.test(phrase.lemma) && toHiragana(lemmaReading(phrase));
  return reading ? `${phrase.lemma}（${reading}）` : phrase.lemma;
}
