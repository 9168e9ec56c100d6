import { guessReading } from '../kana.js';
import { Classifier, type Sentence } from './classifier.js';
import { Compounds } from './compounds.js';
import { Counters } from './counter-uses.js';
import { Habits } from './habits.js';
import { Homographs } from './homographs.js';
import { partOf } from './joins.js';
import { Kanji } from './kanji.js';
import { spellOut } from './letters.js';
import { Numbers } from './numbers.js';
import { NUMERAL, narrow } from './numerals.js';
import { pronounce } from './pronounce.js';
import { HAS_ITERATION_MARK, hasForeignMora, repeatKana } from './rare-kana.js';
import { lengthened, vowelOf } from './sounds.js';
import { lookUp } from './table.js';
import type { ReadingTables } from './tables.js';
import { Needs, Part, type Word } from './word.js';

/** What a kanji's habits in compounds weigh against its cues: in a run of single kanji, and as an affix. */
const RUN_WEIGHT = 4;
const AFFIX_WEIGHT = 2.25;

/** Gives each word of a path its reading in that sentence. It expects IPADIC's tags. */
export class Reader {
  readonly kanji: Kanji;
  readonly classifier: Classifier;
  readonly habits: Habits;
  private readonly compounds: Compounds;
  private readonly homographs: Homographs;
  private readonly numbers: Numbers;

  constructor(private readonly tables: ReadingTables) {
    this.kanji = new Kanji(tables.kanji);
    this.habits = new Habits(tables.compounds, this.kanji);
    this.homographs = new Homographs(tables, this.kanji);
    this.compounds = new Compounds(this.habits, this.homographs, this.kanji);
    this.classifier = new Classifier(tables.patterns, this.kanji);
    this.numbers = new Numbers(
      new Counters(tables.counters, this.kanji),
      this.homographs,
      this.classifier,
    );
  }

  /** Gives a word its usual reading, and notes what its sentence may change. */
  prepare(word: Word, isUsersOwn: boolean): void {
    const { surface, pos, hasKanji } = word;
    const isGuessed = word.reading === '';
    // The search may have taken ぐぇ for a stretched ぐ.
    if (word.known && !hasKanji && word.lemma !== surface && hasForeignMora(surface))
      word.pronunciation = word.reading = guessReading(surface) || word.reading;
    if (isGuessed) word.reading = hasKanji ? this.guess(surface) : spellOut(narrow(surface));
    // Where the two are the same, the dictionary may only have repeated the reading.
    if (isGuessed || word.pronunciation === word.reading) {
      word.pronunciation = pronounce(surface, word.reading, pos[0] === '動詞', this.kanji);
    }
    word.groups = lookUp(this.tables.groups, word.lemma)?.split(' ') ?? word.groups;
    if (isUsersOwn && !isGuessed) return;

    const homograph = hasKanji ? this.homographs.of(word) : undefined;
    if (homograph) {
      const [usual, other] = homograph.choices;
      word.reading = usual.reading;
      word.pronunciation = usual.pronunciation;
      // A single kanji's cues may have to outweigh its habit in compounds.
      word.homograph = other || surface.length === 1 ? homograph : undefined;
      word.hasOtherLemma = homograph.choices.some(
        ({ lemma, conjugation }) => lemma !== word.lemma || conjugation !== word.conjugation,
      );
    }
    word.part = partOf(word);
    if (isNumber(word)) word.needs = Needs.Number;
    else if (word.homograph || word.part === Part.Kanji) word.needs = Needs.Choice;
    else if (surface === 'う' && pos[0] === '助動詞') word.needs = Needs.Lengthening;
    else if (!/^[ァ-ー]+$/.test(word.reading) && HAS_ITERATION_MARK.test(surface))
      word.needs = Needs.Repetition;
  }

  private guess(surface: string): string {
    const letters = surface.replace(/\p{VS}|^[(（]|[)）]$/gu, '');
    const isLaughter = /^[笑草]+$/.test(letters);
    return isLaughter
      ? letters.replaceAll('笑', 'ワラ').replaceAll('草', 'クサ')
      : this.habits.guess(letters);
  }

  /** Revises the tokens whose reading depends on their neighbours. */
  read(sentence: Sentence): void {
    const { tokens, words } = sentence;
    for (let at = 0; at < tokens.length; at++) {
      const { needs, part } = words[at];
      if (needs === Needs.Nothing) continue;
      if (needs === Needs.Lengthening) {
        if (at > 0 && vowelOf(tokens[at - 1].reading.at(-1)) === 'オ')
          tokens[at].pronunciation = 'ー';
        continue;
      }
      if (needs === Needs.Repetition) {
        const reading = repeatKana(tokens[at].surface, tokens[at - 1]?.reading);
        tokens[at].pronunciation = tokens[at].reading = reading;
        continue;
      }
      let settled = needs === Needs.Number ? this.numbers.read(sentence, at) : 0;
      if (settled === 0 && part === Part.Kanji) settled = this.readCompound(sentence, at);
      if (settled === 0) this.readWord(sentence, at);
      else at += settled - 1;
    }
  }

  /** Reads the single kanji that begin at a token, if they are in a compound. Returns how many. */
  private readCompound(sentence: Sentence, first: number): number {
    const readings = this.compounds.read(sentence, first);
    if (!readings) return 0;
    const weight = readings.length > 1 ? RUN_WEIGHT : AFFIX_WEIGHT;
    for (const [n, reading] of readings.entries())
      this.readWord(sentence, first + n, reading, weight);
    return readings.length;
  }

  /** A reading that the compound suggests competes, at `weight`, with the homograph's own. */
  private readWord(sentence: Sentence, at: number, suggested?: string, weight = 0): void {
    const token = sentence.tokens[at];
    const { homograph, known } = sentence.words[at];
    let reading = suggested;
    if (homograph && (suggested || homograph.choices.length > 1)) {
      const { classifier } = this;
      const choice = classifier.choose(homograph, sentence, at, at);
      if (!suggested || classifier.leadOver(choice, suggested) >= weight) {
        token.reading = choice.reading;
        token.pronunciation = choice.pronunciation;
        token.lemma = choice.lemma;
        token.conjugation = choice.conjugation;
        const rivals = classifier.rivalsOf(choice);
        if (rivals) token.otherReadings = rivals;
        return;
      }
    } else if (!suggested && !known) {
      reading = this.kanji.guess(token.surface, sentence.tokens[at + 1]?.surface);
    }
    if (!reading || reading === token.reading) return;
    token.reading = reading;
    token.pronunciation = lengthened(reading);
  }
}

function isNumber({ surface, pos }: Word): boolean {
  if (pos[1] !== '数') {
    if (surface.length === 1) return pos[1] !== '固有名詞' && NUMERAL.test(surface);
    // The dictionary has 十八 and 八十 as names too.
    return surface.includes('十') && /^[二三四五六七八九]?十[一二三四五六七八九]?$/.test(surface);
  }
  return NUMERAL.test(surface) || /^\d+(:\d+){1,2}$|^\d+([-/]\d+){2}$/.test(narrow(surface));
}
