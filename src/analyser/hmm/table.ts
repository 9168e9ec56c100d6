/** Counts or probabilities, by outcome. */
export type Row = Map<string, number>;
/** A row for each condition. */
export type Table = Map<string, Row>;

export function rowOf(table: Table, condition: string): Row {
  let row = table.get(condition);
  if (!row) {
    row = new Map();
    table.set(condition, row);
  }
  return row;
}

export function add(row: Row, outcome: string, amount: number): void {
  row.set(outcome, (row.get(outcome) ?? 0) + amount);
}

export function total(row: Row | undefined): number {
  let sum = 0;
  for (const value of row?.values() ?? []) sum += value;
  return sum;
}

export function scaled(row: Row, factor: number): Row {
  const result: Row = new Map();
  for (const [outcome, value] of row) result.set(outcome, value * factor);
  return result;
}

export function normalised(row: Row): Row {
  return scaled(row, 1 / total(row));
}

export function transposed(table: Table): Table {
  const result: Table = new Map();
  for (const [condition, row] of table) {
    for (const [outcome, value] of row) rowOf(result, outcome).set(condition, value);
  }
  return result;
}

export function largestFirst(row: Row): [string, number][] {
  return [...row].sort(([, a], [, b]) => b - a);
}
