import { type Command as Cli, Option } from 'commander';
import type { Analyser } from '../analyser/analyser.js';
import type { SourceFile } from '../analyser/dictionary/source.js';
import { splitPhrases } from '../analyser/grammar/boundaries.js';
import { type Evaluation, evaluate, ifCovered, type Score } from '../analyser/training/evaluate.js';
import {
  isPhraseFile,
  type PhraseScore,
  parsePhrases,
  scorePhrases,
} from '../analyser/training/score-phrases.js';
import {
  kanaOf,
  parseSpoken,
  type ReadingScore,
  scoreReadings,
} from '../analyser/training/score-readings.js';
import { parseTagged } from '../analyser/training/tagged-text.js';
import { readCorpus } from '../models/hmm-files.js';
import { displayWidth } from '../platforms/text-table.js';
import { addModelFlags, analyserFrom, type ModelFlags } from './model-flags.js';
import { padStart, say, write } from './output.js';

export function define(cli: Cli): void {
  addModelFlags(cli)
    .argument(
      '<gold>',
      say({
        ja: '正解データ。CoNLL-U、MeCab 形式、{text, kana} の JSON Lines、B と I を付けた文節のどれか',
        en: "correct answers: CoNLL-U, MeCab's format, JSON Lines of {text, kana}, or phrases marked B and I",
      }),
    )
    .addOption(
      new Option('--format <format>', say({ ja: '出力の形式', en: 'how to print' }))
        .choices(['table', 'json'])
        .default('table'),
    )
    .action(async (gold: string, flags: ModelFlags & { format: string }) => {
      const { json, lines } = score(analyserFrom(flags), {
        name: gold,
        text: readCorpus(gold, flags.charset),
      });
      await write(`${flags.format === 'json' ? JSON.stringify(json) : lines}\n`);
    });
}

/** The file's first lines tell what kind of answers it holds. */
function score(analyser: Analyser, gold: SourceFile): { json: object; lines: string } {
  if (/^[\s[]*\{\s*"/m.test(gold.text.slice(0, 200))) {
    const read = (text: string): string => kanaOf(ifCovered(() => analyser.tokenize(text)) ?? []);
    const readings = scoreReadings(read, parseSpoken(gold));
    return { json: { readings }, lines: readingLines(readings) };
  }
  if (isPhraseFile(gold.text)) {
    const split = (text: string): string[] =>
      splitPhrases(text, ifCovered(() => analyser.tokenize(text)) ?? []);
    const phrases = scorePhrases(split, parsePhrases(gold));
    return { json: { phrases }, lines: phraseLines(phrases) };
  }
  const result = evaluate(analyser, parseTagged(gold.text, gold.name));
  return { json: result, lines: table(result) };
}

function readingLines(score: ReadingScore): string {
  const percent = (part: number, whole: number): string =>
    ((100 * part) / Math.max(1, whole)).toFixed(2);
  const share = (part: number, whole: number): string =>
    say({
      ja: `${percent(part, whole)}%（${part} / ${whole}）`,
      en: `${percent(part, whole)}% (${part} of ${whole})`,
    });
  return [
    say({
      ja: `仮名の誤り: ${share(score.wrongKana, score.goldKana)}`,
      en: `Kana wrong: ${share(score.wrongKana, score.goldKana)}`,
    }),
    say({
      ja: `全体が正しい文: ${share(score.rightSentences, score.sentences)}`,
      en: `Sentences wholly right: ${share(score.rightSentences, score.sentences)}`,
    }),
  ].join('\n');
}

const row = (name: string, cells: string[]): string =>
  name + ' '.repeat(14 - displayWidth(name)) + cells.map((cell) => padStart(cell, 11)).join('');
const header = (): string =>
  row('', [say({ ja: '適合率', en: 'Precision' }), say({ ja: '再現率', en: 'Recall' }), 'F1']);
const percents = ({ precision, recall, f1 }: Score): string[] =>
  [precision, recall, f1].map((value) => (100 * value).toFixed(2));

function phraseLines(score: PhraseScore): string {
  return [
    header(),
    row(say({ ja: '文節', en: 'Phrases' }), percents(score)),
    '',
    say({
      ja: `${score.sentences} 文。正解の文節は ${score.goldPhrases} 個、解析結果の文節は ${score.foundPhrases} 個。`,
      en: `Sentences: ${score.sentences}. Gold phrases: ${score.goldPhrases}. Phrases found: ${score.foundPhrases}.`,
    }),
  ].join('\n');
}

function table(result: Evaluation): string {
  const { segmentation, pos, sentences, goldWords, foundWords, uncovered } = result;
  const notes = [
    say({
      ja: `${sentences} 文。正解は ${goldWords} 語、解析結果は ${foundWords} 語。`,
      en: `Sentences: ${sentences}. Gold words: ${goldWords}. Words found: ${foundWords}.`,
    }),
    uncovered > 0 &&
      say({
        ja: `モデルで解析できない文が ${uncovered} 文あり、その単語は不正解として数えました。`,
        en: `Sentences that the model cannot cover: ${uncovered}. Their words count as missed.`,
      }),
    result.convertedToUpos &&
      say({
        ja: '品詞体系が違うため、品詞は UPOS に直して比べました。',
        en: 'The tag sets differ, so parts of speech were compared as UPOS.',
      }),
  ];
  return [
    header(),
    row(say({ ja: '単語分割', en: 'Segmentation' }), percents(segmentation)),
    row(say({ ja: '品詞', en: 'Part of speech' }), percents(pos)),
    '',
    ...notes.filter(Boolean),
  ].join('\n');
}
