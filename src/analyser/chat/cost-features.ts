import type { DictionarySource } from '../dictionary/dictionary.js';
import { IPADIC_LAYOUT, splitColumns } from '../dictionary/features.js';
import { BOUNDARY_ID } from '../lattice/costs.js';
import type { Candidate } from './candidates.js';
import { nounId, pastimeId } from './pastimes.js';
import { usageKey } from './usage.js';

/*
 * A word's cost is its starting cost plus the weights of its features, and likewise a connection's.
 * The first feature of each is its own. The others are shared, and so price what training never saw.
 */
export class CostFeatures {
  /** By right id, and by left id: the classes that the id belongs to, finest first. */
  readonly before: string[][] = [];
  readonly after: string[][] = [];
  /** By left id: the number that IPADIC gives it, which does not change with our renumbering. */
  private readonly ipadicIds: number[] = [];

  constructor(source: DictionarySource) {
    const { words, ids } = source;
    const rightIds: number[] = [];
    for (const [id, ours] of ids.leftId.entries()) this.ipadicIds[ours] = id;
    for (const [id, ours] of ids.rightId.entries()) rightIds[ours] = id;
    this.before[BOUNDARY_ID] = ['BOS'];
    this.after[BOUNDARY_ID] = ['EOS'];
    for (const { leftId, rightId, feature } of words) {
      if (this.before[rightId] && this.after[leftId]) continue;
      const [pos, kind, , , type, form] = splitColumns(feature);
      const classes = form === '*' ? [`${pos},${kind}`, pos] : [`${pos},${form}`, form];
      this.before[rightId] ??= [String(rightIds[rightId]), ...classes];
      this.after[leftId] ??= [
        String(this.ipadicIds[leftId]),
        `${pos},${kind === '*' ? type : kind}`,
      ];
    }
    this.before[pastimeId(source)] = ['pastime', ...this.before[nounId(source)]];
  }

  /** What the table calls a word. */
  name({ surface, leftId, feature }: Candidate): string {
    const reading = /\p{sc=Han}/u.test(surface) ? splitColumns(feature)[IPADIC_LAYOUT.reading] : '';
    return `${surface} ${this.ipadicIds[leftId]} ${reading ?? ''}`.trimEnd();
  }

  ofWord(word: Candidate): string[] {
    const { surface, feature, origin, use } = word;
    if (origin === 'guess') return [this.name(word)];
    const columns = splitColumns(feature);
    const [pos, kind, , , , form, lemma, reading = ''] = columns;
    const script = scriptsOf(surface);
    const shape = `${script}${Math.min(surface.length, 5)}`;
    const features = [this.name(word), `${origin} ${shape}`, `${origin} ${shape} ${pos},${kind}`];
    if (/^(名詞|動詞|形容詞|副詞|感動詞)/.test(pos) && !/接尾|非自立|数/.test(kind)) {
      const group = `${script} ${kind === '固有名詞' ? kind : pos}`;
      const magnitude = Math.floor(Math.log2(1 + (use?.count ?? 0)) / 2);
      features.push(`used ${magnitude} ${group}`, `${use?.isCommon ? 'common' : 'rare'} ${group}`);
    }
    if (form !== '*') {
      const stem = usageKey(lemma, surface, reading).replace('\t', ' ');
      features.push(`${form} ${script}`, `${script} ${kind} ${stem}`.trimEnd());
    }
    return features;
  }

  ofConnection(rightId: number, leftId: number): string[] {
    return this.before[rightId].flatMap((before) =>
      this.after[leftId].map((after) => `${before}\t${after}`),
    );
  }
}

function scriptsOf(surface: string): string {
  if (/^[ぁ-ゖ][ぁ-ゖー]*$/.test(surface)) return 'あ';
  if (/^[ァ-ー]+$/.test(surface)) return 'ア';
  return /^\p{sc=Han}+$/u.test(surface) ? '漢' : 'mixed';
}
