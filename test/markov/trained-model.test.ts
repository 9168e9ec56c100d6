import { expect, test } from 'vitest';
import { Analyser, generate, learn, readTagged, trainHmm } from '../../src/index.js';
import { hasShared, sharedChat, sharedPath } from '../support/shared.js';

test.skipIf(!hasShared)(
  'a model trained on CoNLL-U, which has no readings, writes haiku',
  () => {
    const sentences = readTagged(sharedPath('data/ud-gsd/train.conllu')).slice(0, 3000);
    const corpus = learn(
      sharedChat('three-person').slice(0, 20_000),
      new Analyser(trainHmm(sentences)),
    );
    const haiku = [1, 2, 3].map((seed) => generate(corpus, { form: 'haiku', seed }));
    for (const verse of haiku) expect(verse.split(/\s/)).toHaveLength(3);
    expect(haiku.join()).toMatch(/\p{sc=Han}/u);
  },
  60_000,
);
