import { expect } from 'vitest';

/** The cells on each line of a reply. Platforms differ in their order and in what parts them. */
export const rowsOf = ({ text }: { text: string }) =>
  text.split('\n').map((line) => line.trim().split(/\s+(?:· )?/));

export function expectRow(shown: { text: string }, ...cells: string[]) {
  expect(rowsOf(shown)).toContainEqual(expect.arrayContaining(cells));
}
