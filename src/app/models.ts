import type { Models } from '../bot/request.js';
import type { Analyser } from '../core/analyser/analyser.js';
import { loadAnalyser } from '../models/load.js';
import type { Settings } from './settings.js';

/** The built-in models and the operator's. Each is read once, when it is first asked for. */
export function installedModels({ models }: Settings): Models {
  return new Map(
    [...models].map(([name, source]) => {
      let analyser: Analyser | undefined;
      const load = (): Analyser => {
        analyser ??= loadAnalyser(source);
        return analyser;
      };
      return [name, load];
    }),
  );
}
