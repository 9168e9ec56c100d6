import { formKey, type Parameters } from './parameters.js';
import { FORMAT_VERSION, type Section, SIGNATURE } from './read-model.js';
import { escapeField } from './state-name.js';
import { largestFirst, type Row, type Table } from './table.js';

const DIGITS = 7;

type Field = string | number;

/** The text that `parseModel` reads back. */
export function formatModel(model: Parameters): string {
  const word = (state: string, surface: string, value: number): Field[] => {
    const { lemma = '', reading = '' } = model.forms.get(formKey(state, surface)) ?? {};
    const form = [escapeField(lemma) || (reading && '*'), escapeField(reading)].filter(Boolean);
    return [escapeField(surface), state, value, ...form];
  };
  // Transitions come last, so that a file cut short lacks some state's row and is refused.
  const sections: Record<Section, string[]> = {
    counts: rowLines(model.counts, (state, value) => [state, value]),
    words: tableLines(model.words, word),
    unknown: tableLines(model.unknown, (state, kind, value) => [kind, state, value]),
    letters: rowLines(model.letters, (letter, value) => [escapeField(letter), value]),
    dictionary: rowLines(model.dictionary, (kind, value) => [kind, value]),
    phrases: [...model.phrases].map(escapeField),
    transitions: tableLines(model.transitions, (from, to, value) => [from, to, value]),
  };
  const filled = Object.entries(sections).filter(([, lines]) => lines.length > 0);
  const texts = filled.map(([name, lines]) => `[${name}]\n${lines.join('\n')}`);
  return `${[`${SIGNATURE} ${FORMAT_VERSION}`, ...texts].join('\n\n')}\n`;
}

function rowLines(row: Row, fields: (outcome: string, value: number) => Field[]): string[] {
  return largestFirst(row).map(([outcome, value]) =>
    fields(outcome, Number(value.toPrecision(DIGITS))).join('\t'),
  );
}

function tableLines(
  table: Table,
  fields: (state: string, outcome: string, value: number) => Field[],
): string[] {
  return [...table].flatMap(([state, row]) =>
    rowLines(row, (outcome, value) => fields(state, outcome, value)),
  );
}
