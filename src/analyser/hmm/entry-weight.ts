import type { Dictionary } from '../dictionary/dictionary.js';
import { Entry } from '../lattice/costs.js';

/** Flatter than the dictionary's own scale: its costs were set to win paths, not to count words. */
const COST_PER_NAT = 2000;

/** How common a dictionary takes a word to be, beside others of its class. */
export function entryWeight({ entries }: Dictionary, entry: number): number {
  return Math.exp(-entries[entry * Entry.Size + Entry.Cost] / COST_PER_NAT);
}
