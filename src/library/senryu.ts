import type { Analyser } from '../analyser/analyser.js';
import { findSenryu } from '../corpus/senryu/find.js';
import { loadAnalyser } from '../models/load.js';

/** The three lines of a text, or of a whole sentence of it, that is 5-7-5; otherwise null. */
export function senryu(text: string, analyser: Analyser = loadAnalyser()): string[] | null {
  return findSenryu(analyser, text) ?? null;
}
