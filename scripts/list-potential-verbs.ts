/**
 * Remakes the list of potential verbs, such as 書ける and 見れる:
 * `npx tsx scripts/list-potential-verbs.ts > src/analyser/grammar/potential-verbs.json`.
 * They are the chat model's verbs that come from another verb and are no headword of EDICT, as
 * 続ける is, unless it defines them as "to be able to".
 */

import { E_ROW, U_ROW } from '../src/analyser/grammar/phrases.js';
import { toHiragana } from '../src/analyser/kana.js';
import { Entry } from '../src/analyser/lattice/costs.js';
import { loadAnalyser } from '../src/models/load.js';
import { readEdict } from './edict.js';

const ABILITY = /^[^/]*\/[^/]*\b(able to|can)\b/;
/** EDICT lists another sense first, but talk nearly always means the potential. */
const MOSTLY_POTENTIAL =
  '行ける 使える 飲める 読める 書ける 話せる 買える 会える 言える 持てる 遊べる 勝てる 歩ける 走れる 泳げる 食える 笑える 見れる 眠れる 作れる';
const NEVER_POTENTIAL = 'いただける 頂ける 見える 聞こえる';

const { model } = loadAnalyser();
const ichidan = new Set<string>();
const verbs = new Set<string>();
for (let entry = 0; entry < model.costs.entries.length / Entry.Size; entry++) {
  const { pos, lemma, conjugation } = model.morpheme(entry);
  if (pos[0] === '動詞') verbs.add(lemma);
  if (pos[0] === '動詞' && conjugation[0] === '一段') ichidan.add(lemma);
}

const headwords = new Set(NEVER_POTENTIAL.split(' '));
for (const { word, reading, senses } of readEdict()) {
  if (!/\bv1\b/.test(senses) || ABILITY.test(senses)) continue;
  headwords.add(word).add(toHiragana(reading));
}

const derived = [...ichidan].filter((lemma) => {
  const plain = lemma.slice(0, -2) + U_ROW[E_ROW.indexOf(lemma.slice(-2, -1))];
  return lemma.length > 2 && verbs.has(plain) && !headwords.has(lemma);
});
const all = new Set([...derived, ...MOSTLY_POTENTIAL.split(' ')]);
console.log(JSON.stringify([...all].sort().join(' ')));
