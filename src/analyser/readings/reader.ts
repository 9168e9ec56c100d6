import { Classifier, type Sentence } from './classifier.js';
import { Counters } from './counter-uses.js';
import { Homographs } from './homographs.js';
import { KANJI, Kanji } from './kanji.js';
import { spellOut } from './letters.js';
import { namesOf } from './names.js';
import { Numbers } from './numbers.js';
import { NUMERAL, narrow } from './numerals.js';
import { pronounce } from './pronounce.js';
import { vowelOf } from './sounds.js';
import type { ReadingTables } from './tables.js';
import { type Choice, type Draft, Needs, type Word } from './word.js';

/** Gives each word of a path its reading in that sentence. It expects IPADIC's tags. */
export class Reader {
  readonly kanji: Kanji;
  readonly classifier: Classifier;
  private readonly homographs: Homographs;
  private readonly numbers: Numbers;

  constructor(tables: ReadingTables) {
    this.kanji = new Kanji(tables.kanji);
    this.homographs = new Homographs(tables.homographs, this.kanji);
    this.classifier = new Classifier(tables.patterns, (word) => {
      word.names ??= namesOf(word, this.kanji, tables.groups);
      return word.names;
    });
    this.numbers = new Numbers(
      new Counters(tables.counters, this.kanji),
      this.homographs,
      this.classifier,
    );
  }

  /** Gives a word its usual reading, and notes what its sentence may change. */
  prepare(word: Word, isUsersOwn: boolean): void {
    const { surface, pos } = word;
    const hasKanji = KANJI.test(surface);
    const isGuessed = word.reading === '';
    if (isGuessed) word.reading = hasKanji ? this.kanji.guess(surface) : spellOut(narrow(surface));
    // Where the two are the same, the dictionary may only have repeated the reading.
    if (isGuessed || word.pronunciation === word.reading) {
      word.pronunciation = pronounce(surface, word.reading, pos[0] === '動詞', this.kanji);
    }
    if (isUsersOwn && !isGuessed) return;

    const homograph = hasKanji ? this.homographs.of(word) : undefined;
    if (homograph) {
      const [usual, other] = homograph.choices;
      word.reading = usual.reading;
      word.pronunciation = usual.pronunciation;
      word.homograph = other && homograph;
    }
    if (isNumber(word)) word.needs = Needs.Number;
    else if (word.homograph) word.needs = Needs.Choice;
    else if (isGuessed && hasKanji && surface.length === 1) word.needs = Needs.Okurigana;
    else if (surface === 'う' && pos[0] === '助動詞') word.needs = Needs.Lengthening;
  }

  /** Revises the tokens whose reading depends on their neighbours. */
  read(sentence: Sentence): void {
    const { tokens, words } = sentence;
    for (let at = 0; at < tokens.length; at++) {
      const { needs, homograph } = words[at];
      if (needs === Needs.Nothing) continue;
      const token = tokens[at];
      const settled = needs === Needs.Number ? this.numbers.read(sentence, at) : 0;
      if (settled > 0) at += settled - 1;
      else if (homograph) this.apply(this.classifier.choose(homograph, sentence, at, at), token);
      else if (needs === Needs.Okurigana) {
        token.reading = this.kanji.guess(token.surface, tokens[at + 1]?.surface);
        token.pronunciation = pronounce(token.surface, token.reading, false, this.kanji);
      } else if (needs === Needs.Lengthening && vowelOf(tokens[at - 1]?.reading.at(-1)) === 'オ') {
        token.pronunciation = 'ー';
      }
    }
  }

  private apply(choice: Choice, token: Draft): void {
    token.reading = choice.reading;
    token.pronunciation = choice.pronunciation;
    token.lemma = choice.lemma;
    token.conjugation = choice.conjugation;
    const rivals = this.classifier.rivalsOf(choice);
    if (rivals) token.otherReadings = rivals;
  }
}

function isNumber({ surface, pos }: Word): boolean {
  if (pos[1] !== '数')
    return surface.length === 1 && pos[1] !== '固有名詞' && NUMERAL.test(surface);
  return NUMERAL.test(surface) || /^\d+(:\d+){1,2}$|^\d+([-/]\d+){2}$/.test(narrow(surface));
}
