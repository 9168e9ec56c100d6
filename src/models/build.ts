/** `npm run build` runs this. The dictionaries are compiled only when their inputs have changed. */

import { existsSync, rmSync } from 'node:fs';
import { readText, writeWhole } from '../support/files/text.js';
import { buildDictionaries } from './build-dictionaries.js';
import { inputsDigest, inputsStamp } from './build-inputs.js';

const digest = inputsDigest();
if (!existsSync(inputsStamp) || readText(inputsStamp) !== digest) {
  rmSync(inputsStamp, { force: true });
  buildDictionaries();
  writeWhole(inputsStamp, digest);
}
