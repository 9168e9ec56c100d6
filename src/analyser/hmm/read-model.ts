import { FileError } from '../../support/errors.js';
import type { Wording } from '../../support/wording.js';
import { linesOf } from '../training/lines.js';
import { splitKind } from './hints.js';
import { isShape, scripts } from './letters.js';
import { END, formKey, MAX_STATES, OTHERS, type Parameters, START } from './parameters.js';
import { tagOf, unescapeField } from './state-name.js';
import { add, type Row, rowOf } from './table.js';

export const SIGNATURE = 'wakachi-hmm';
export const FORMAT_VERSION = 1;

/** Probabilities that were rounded by hand, such as 0.67 and 0.34, may add up to this. */
const MAX_SUM = 1.0101;

const layouts = {
  transitions: 'from to probability',
  words: 'word state probability [lemma] [reading]',
  unknown: 'shape state probability',
  letters: 'character probability',
  dictionary: 'kind weight',
  phrases: 'phrase',
  counts: 'state count',
};
export type Section = keyof typeof layouts;

const japaneseLayouts: Record<Section, string> = {
  transitions: '遷移元 遷移先 確率',
  words: '単語 状態 確率 [原形] [読み]',
  unknown: '字種の並び 状態 確率',
  letters: '文字 確率',
  dictionary: '種類 重み',
  phrases: '語句',
  counts: '状態 回数',
};

/** Reads a model file, as docs/hmm.md describes it. */
export function parseModel(text: string, file: string): Parameters {
  return new ModelReader(file).read(text);
}

class ModelReader {
  private readonly model: Parameters = {
    transitions: new Map(),
    words: new Map(),
    unknown: new Map(),
    letters: new Map(),
    dictionary: new Map(),
    phrases: new Set(),
    counts: new Map(),
    forms: new Map(),
  };
  private line: number | undefined;
  private section: Section | undefined;
  /** By state: the line that first names it. */
  private readonly firstLines: Row = new Map();
  private readonly hintedLines: Row = new Map();
  private readonly transitionSums: Row = new Map();
  private readonly wordSums: Row = new Map();

  constructor(private readonly file: string) {}

  read(text: string): Parameters {
    for (const [n, line] of linesOf(text).entries()) {
      this.line = n + 1;
      const content = line.replace(/(^|\s)#.*/s, '').trim();
      const heading = /^[[［]\s*(\S+)\s*[\]］]$/.exec(content);
      if (heading) this.open(heading[1].normalize('NFKC').toLowerCase());
      else if (content) this.readFields(content.split(/\s+/));
    }
    this.checkStates();
    this.checkKinds();
    return this.model;
  }

  private open(name: string): void {
    if (!Object.hasOwn(layouts, name)) {
      const names = Object.keys(layouts).map((known) => `[${known}]`);
      this.fail({
        ja: `[${name}] というセクションはありません。使えるのは ${names.join('、')} です`,
        en: `there is no section [${name}]; the sections are ${names.join(', ')}`,
      });
    }
    this.section = name as Section;
  }

  private readFields(fields: string[]): void {
    const { section, model } = this;
    if (!section) {
      this.checkVersion(fields);
      return;
    }
    // As a textbook writes them: `名詞 → 助詞 0.5` and `は | 助詞 0.5`.
    if (/^(→|->|\||｜)$/.test(fields[1])) fields.splice(1, 1);
    const layout = layouts[section].split(' ');
    const required = layout.filter((name) => !name.startsWith('[')).length;
    if (fields.length < required || fields.length > layout.length) {
      this.fail({
        ja: `[${section}] の行は「${japaneseLayouts[section]}」の形で、空白かタブで区切って書いてください`,
        en: `a line of [${section}] is "${layouts[section]}", parted by spaces or tabs`,
      });
    }
    const [first, second] = fields;
    if (section === 'transitions') this.readTransition(fields);
    else if (section === 'words') this.readWord(fields);
    else if (section === 'unknown') this.readUnknown(fields);
    else if (section === 'counts') this.set(model.counts, this.state(first), this.number(second));
    else if (section === 'dictionary') this.set(model.dictionary, first, this.number(second));
    else if (section === 'phrases') model.phrases.add(unescapeField(first));
    else this.readLetter(unescapeField(first), second);
  }

  private checkVersion([signature, version]: string[]): void {
    if (signature.toLowerCase() !== SIGNATURE) {
      this.fail({
        ja: '[transitions] か [words] が必要です。モデルに指定できるのは、HMM のファイルかコンパイル済みの辞書です',
        en: 'expected [transitions] or [words]; a model is an HMM or a compiled dictionary',
      });
    }
    if (Number(version) !== FORMAT_VERSION) {
      this.fail({
        ja: `形式 ${version ?? '?'} のファイルですが、この wakachi が読めるのは形式 ${FORMAT_VERSION} です`,
        en: `has format ${version ?? '?'}, and this wakachi reads format ${FORMAT_VERSION}`,
      });
    }
  }

  private readTransition([first, second, value]: string[]): void {
    const from = this.state(first);
    const to = second === OTHERS ? OTHERS : this.state(second);
    if (from === END || to === START)
      this.fail({
        ja: 'end から出る遷移と、start に入る遷移は書けません',
        en: 'no transition leaves "end" or enters "start"',
      });
    const probability = this.probability(value);
    this.set(rowOf(this.model.transitions, from), to, probability, `${from} → ${to}`);
    this.addUp(this.transitionSums, from, probability, {
      ja: 'からの遷移確率',
      en: 'transitions from',
    });
  }

  private readWord([first, second, value, ...form]: string[]): void {
    const word = unescapeField(first);
    if (/^[\s\p{Cc}]|[\s\p{Cc}]$|\0/u.test(word)) {
      this.fail({
        ja: '単語の先頭と末尾に、空白や制御文字は使えません',
        en: 'a word cannot begin or end with white space or a control character',
      });
    }
    const state = this.emit('words', word, second, value);
    const [lemma = '', reading = ''] = form.map((field) =>
      field === '*' ? '' : unescapeField(field),
    );
    if (lemma || reading) this.model.forms.set(formKey(state, word), { lemma, reading });
  }

  private readUnknown([kind, state, value]: string[]): void {
    if (!isShape(splitKind(kind).shape)) {
      this.fail({
        ja: `「${kind}」は字種の並びではありません。${Object.keys(scripts).join(' ')} を使って書いてください`,
        en: `"${kind}" is no shape; write one with ${Object.keys(scripts).join(' ')}`,
      });
    }
    this.emit('unknown', kind, state, value);
    if (kind.includes('@')) this.hintedLines.set(kind, this.line ?? 0);
  }

  private readLetter(character: string, value: string): void {
    if ([...character].length > 1)
      this.fail({
        ja: `「${character}」は 1 文字ではありません`,
        en: `"${character}" is more than one character`,
      });
    this.set(this.model.letters, character, this.probability(value));
  }

  private emit(section: 'words' | 'unknown', outcome: string, name: string, value: string): string {
    const probability = this.probability(value);
    const state = this.state(name);
    if (state === START || state === END)
      this.fail({ ja: `「${name}」には単語を書けません`, en: `"${name}" has no words` });
    this.set(rowOf(this.model[section], state), outcome, probability, `${outcome} | ${state}`);
    this.addUp(this.wordSums, state, probability, { ja: 'の単語の確率', en: 'words of' });
    return state;
  }

  private state(name: string): string {
    if (this.firstLines.has(name)) return name;
    if (/^(start|bos)$/i.test(name)) return START;
    if (/^(end|eos)$/i.test(name)) return END;
    if (name === OTHERS || tagOf(name).pos.length === 0)
      this.fail({ ja: `「${name}」は状態の名前に使えません`, en: `"${name}" cannot name a state` });
    if (this.firstLines.size === MAX_STATES)
      this.fail({
        ja: `状態は ${MAX_STATES} 個までです`,
        en: `a model has at most ${MAX_STATES} states`,
      });
    this.firstLines.set(name, this.line ?? 0);
    return name;
  }

  private number(field: string): number {
    const match = /^(\d*\.?\d+(?:e[-+]?\d+)?)(?:\/(\d+)|(%))?$/i.exec(field.normalize('NFKC'));
    const value = match ? Number(match[1]) / (match[3] ? 100 : Number(match[2] ?? 1)) : Number.NaN;
    if (!Number.isFinite(value))
      this.fail({
        ja: `0.25 や 1/4 のような数を書いてください（「${field}」になっています）`,
        en: `expected a number such as 0.25 or 1/4, not "${field}"`,
      });
    return value;
  }

  private probability(field: string): number {
    const value = this.number(field);
    if (value > 1)
      this.fail({
        ja: `確率は 0 から 1 までです（${field} になっています）`,
        en: `a probability is from 0 to 1, not ${field}`,
      });
    return value;
  }

  private set(row: Row, outcome: string, value: number, label = outcome): void {
    if (row.has(outcome))
      this.fail({ ja: `「${label}」が 2 回書かれています`, en: `"${label}" is given twice` });
    row.set(outcome, value);
  }

  private addUp(sums: Row, state: string, probability: number, what: Wording): void {
    add(sums, state, probability);
    const sum = sums.get(state) ?? 0;
    if (sum > MAX_SUM) {
      this.fail({
        ja: `${state} ${what.ja}の合計が ${Number(sum.toPrecision(4))} になり、1 を超えています`,
        en: `the ${what.en} ${state} add up to ${Number(sum.toPrecision(4))}, which is over 1`,
      });
    }
  }

  /** A misspelt state would silently cut paths, and shows as one with no words or no way in. */
  private checkStates(): void {
    const { transitions, counts } = this.model;
    this.line = undefined;
    if (!transitions.has(START))
      this.fail({ ja: 'start からの遷移がありません', en: 'has no transition from "start"' });
    if (this.wordSums.size === 0) this.fail({ ja: '[words] がありません', en: 'has no [words]' });
    const entered = new Set([...transitions.values()].flatMap((row) => [...row.keys()]));
    for (const [state, line] of this.firstLines) {
      this.line = line;
      if (!this.wordSums.has(state))
        this.fail({
          ja: `状態「${state}」に単語がありません`,
          en: `the state "${state}" has no word`,
        });
      if (!entered.has(state) && !entered.has(OTHERS)) {
        this.fail({
          ja: `状態「${state}」に入る遷移がありません`,
          en: `no transition leads to the state "${state}"`,
        });
      }
      if (counts.has(state) && !transitions.has(state)) {
        this.fail({
          ja: `状態「${state}」から出る遷移がありません。ファイルが途中で切れていませんか`,
          en: `no transition leaves the state "${state}"; is the file cut short?`,
        });
      }
    }
  }

  private checkKinds(): void {
    for (const [kind, line] of this.hintedLines) {
      this.line = line;
      if (!this.model.dictionary.has(kind))
        this.fail({
          ja: `[dictionary] に「${kind}」の重みがありません`,
          en: `[dictionary] has no weight for "${kind}"`,
        });
    }
  }

  private fail(problem: Wording): never {
    throw new FileError(this.file, this.line, problem);
  }
}
