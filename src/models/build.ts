/** `npm run build` runs this. The dictionaries are compiled only when their inputs have changed. */

import { existsSync, rmSync } from 'node:fs';
import { packageFile } from '../support/files/package.js';
import { readText, writeWhole } from '../support/files/text.js';
import { buildDictionaries } from './build-dictionaries.js';
import { inputsDigest } from './build-inputs.js';

const stamp = packageFile('dist/dictionaries/inputs.sha256');
const digest = inputsDigest();
if (!existsSync(stamp) || readText(stamp) !== digest) {
  rmSync(stamp, { force: true });
  buildDictionaries();
  writeWhole(stamp, digest);
}
