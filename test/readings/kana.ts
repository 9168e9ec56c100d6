import { toHiragana } from '../../src/analyser/kana.js';
import { kanaOf as joined } from '../../src/analyser/training/score-readings.js';
import { loadAnalyser } from '../../src/models/load.js';

export const kanaOf = (text: string, model = 'chat') =>
  toHiragana(joined(loadAnalyser(model).tokenize(text)));
