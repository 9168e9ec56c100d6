import { existsSync } from 'node:fs';
import type { Analyser } from '../analyser/analyser.js';
import type { Models } from '../bot/request.js';
import { loadAnalyser } from '../models/load.js';
import { type Settings, settingError } from './settings.js';

/** The built-in models and the operator's. Each is read once, when it is first asked for. */
export function installedModels({ models }: Settings): Models {
  return new Map(
    [...models].map(([name, source]) => {
      let analyser: Analyser | undefined;
      const load = (): Analyser => {
        if (!analyser && source !== name && !existsSync(source)) {
          throw settingError(
            'WAKACHI_MODELS',
            { ja: `に指定された ${source} を読み込めません`, en: `names ${source}` },
            { ja: 'そのファイルはありません。', en: 'There is no such file.' },
          );
        }
        analyser ??= loadAnalyser(source);
        return analyser;
      };
      return [name, load];
    }),
  );
}
