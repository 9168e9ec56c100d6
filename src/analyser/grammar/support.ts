import { UserError } from '../../support/errors.js';
import { oncePer } from '../../support/memo.js';
import type { Wording } from '../../support/wording.js';
import { Entry } from '../lattice/costs.js';
import type { Model } from '../model.js';
import { KANJI } from '../readings/kanji.js';
import type { Morpheme } from '../token.js';

/** What a view may need a model to know of its words. */
export type Knowledge = 'readings' | 'conjugations';

const SAMPLES = 2000;
const SHOWN_BY: Record<Knowledge, (word: Morpheme) => boolean> = {
  // A borrowed reading, good enough to count morae by but not to teach, has no pronunciation.
  readings: ({ pronunciation, lemma }) => pronunciation !== '' && KANJI.test(lemma),
  // Endings and school grammar are written against IPADIC's words and the names of its forms.
  conjugations: ({ conjugation: [type, form] }) =>
    /^(五段|特殊)・|^一段$/.test(type) && /^(基本|連用|未然)形$/.test(form),
};
const LACKING: Record<Knowledge, Wording> = {
  readings: {
    ja: 'このモデルは単語の読みを持たないため、この表示はできません。chat モデル（既定）なら表示できます。',
    en: 'This model has no readings, which this view needs. The default model, chat, has them.',
  },
  conjugations: {
    ja: 'このモデルの品詞には IPADIC 形式の活用がないため、この表示はできません。chat モデル（既定）なら表示できます。',
    en: "This model's tags lack IPADIC's conjugations, which this view needs. The default model, chat, has them.",
  },
};

const found = oncePer<Model, Partial<Record<Knowledge, boolean>>>(() => ({}));

/** Judged from words spread evenly over the model, since no model file says so. */
export function knows(model: Model, knowledge: Knowledge): boolean {
  const answers = found(model);
  const count = model.costs.entries.length / Entry.Size;
  const step = Math.ceil(count / SAMPLES);
  for (let entry = 0; answers[knowledge] === undefined; entry += step) {
    if (entry >= count) answers[knowledge] = false;
    else if (SHOWN_BY[knowledge](model.morpheme(entry))) answers[knowledge] = true;
  }
  return answers[knowledge];
}

export function checkKnows(model: Model, knowledge: Knowledge): void {
  if (!knows(model, knowledge)) throw new UserError(LACKING[knowledge]);
}
