import { duration, megabytes, whole } from '../support/figures.js';
import { withPostgres } from '../support/postgres.js';
import type { Cost } from '../support/processes.js';
import type { Row } from '../support/report.js';
import { emptySqlite, importChannel } from '../support/stores.js';

async function measure(
  engine: string,
  count: number,
  importInto: (count: number) => Promise<Cost>,
): Promise<Row> {
  const tenth = await importInto(count / 10);
  const { ms, peakBytes } = await importInto(count);
  const rate = (1000 * count) / ms;
  return {
    Work: `\`import\`, ${whole(count)} messages, ${engine}`,
    Time: duration(ms),
    'Messages/s': whole(rate),
    'Peak memory': megabytes(peakBytes),
    'Memory at a tenth': megabytes(tenth.peakBytes),
  };
}

export async function* intoSqlite(scale: number): AsyncIterable<Row> {
  yield measure('SQLite', 1e6 * scale, (count) => importChannel(count, emptySqlite(count)));
}

export async function* intoPostgres(scale: number): AsyncIterable<Row> {
  yield measure('PostgreSQL', 1e6 * scale, (count) =>
    withPostgres((url) => importChannel(count, url)),
  );
}
