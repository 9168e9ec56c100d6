import type { Token } from '../analyser/token.js';
import { loadAnalyser } from '../models/load.js';

/** Splits text into morphemes by the `chat` model. `loadAnalyser` gives other models and more. */
export function tag(text: string): Token[] {
  return loadAnalyser().tokenize(text);
}
