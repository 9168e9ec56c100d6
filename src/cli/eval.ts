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
import { addModelFlags, analyserFrom, type ModelFlags } from './model-flags.js';
import { write } from './output.js';

export function define(cli: Cli): void {
  addModelFlags(cli)
    .argument(
      '<gold>',
      "correct answers: CoNLL-U, MeCab's format, JSON Lines of {text, kana}, or phrases marked B and I",
    )
    .addOption(
      new Option('--format <format>', 'how to print').choices(['table', 'json']).default('table'),
    )
    .action(async (gold: string, flags: ModelFlags & { format: string }) => {
      const { json, lines } = score(analyserFrom(flags), {
        name: gold,
        text: readCorpus(gold, flags.charset),
      });
      await write(`${flags.format === 'json' ? JSON.stringify(json) : lines}\n`);
    });
}

/** The file's first line says what it is the answers to. */
function score(analyser: Analyser, gold: SourceFile): { json: object; lines: string } {
  if (/^\s*\{\s*"/.test(gold.text)) {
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
  const share = (part: number, whole: number): string =>
    `${((100 * part) / Math.max(1, whole)).toFixed(2)}% (${part} of ${whole})`;
  return [
    `Kana wrong: ${share(score.wrongKana, score.goldKana)}`,
    `Sentences wholly right: ${share(score.rightSentences, score.sentences)}`,
  ].join('\n');
}

const row = (name: string, cells: string[]): string =>
  name.padEnd(14) + cells.map((cell) => cell.padStart(11)).join('');
const percents = ({ precision, recall, f1 }: Score): string[] =>
  [precision, recall, f1].map((value) => (100 * value).toFixed(2));

function phraseLines(score: PhraseScore): string {
  return [
    row('', ['Precision', 'Recall', 'F1']),
    row('Phrases', percents(score)),
    '',
    `Sentences: ${score.sentences}. Gold phrases: ${score.goldPhrases}. Phrases found: ${score.foundPhrases}.`,
  ].join('\n');
}

function table(result: Evaluation): string {
  const { segmentation, pos, sentences, goldWords, foundWords, uncovered } = result;
  const notes = [
    `Sentences: ${sentences}. Gold words: ${goldWords}. Words found: ${foundWords}.`,
    uncovered > 0 &&
      `Sentences that the model cannot cover: ${uncovered}. Their words count as missed.`,
    result.convertedToUpos && 'The tag sets differ, so parts of speech were compared as UPOS.',
  ];
  return [
    row('', ['Precision', 'Recall', 'F1']),
    row('Segmentation', percents(segmentation)),
    row('Part of speech', percents(pos)),
    '',
    ...notes.filter(Boolean),
  ].join('\n');
}
