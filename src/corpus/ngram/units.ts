import type { Morpheme } from '../../analyser/token.js';

export const units = ['char', 'word', 'lemma', 'reading', 'pos'] as const;
export type Unit = (typeof units)[number];
export type TokenUnit = Exclude<Unit, 'char'>;

export const MAX_N = 10;

export function symbolOf(unit: TokenUnit, morpheme: Morpheme, surface: string): string {
  switch (unit) {
    case 'word':
      return surface;
    case 'lemma':
      return morpheme.lemma;
    case 'reading':
      return morpheme.reading || surface;
    case 'pos':
      return morpheme.pos[0];
  }
}

export function joinSymbols(unit: Unit, symbols: readonly string[]): string {
  return symbols.join(unit === 'char' ? '' : ' ');
}
