import { duration, isFlat, megabytes, verdict, whole } from '../support/figures.js';
import { withPostgres } from '../support/postgres.js';
import type { Cost } from '../support/processes.js';
import type { Row } from '../support/report.js';
import { emptySqlite, importChannel } from '../support/stores.js';

async function measure(
  engine: string,
  count: number,
  target: number,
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
    'At a tenth': megabytes(tenth.peakBytes),
    ...verdict(
      `${whole(target)}/s, flat memory`,
      rate >= target && isFlat(peakBytes, tenth.peakBytes),
    ),
  };
}

export async function* intoSqlite(scale: number): AsyncIterable<Row> {
  yield measure('SQLite', 1e6 * scale, 50_000, (count) => importChannel(count, emptySqlite(count)));
}

export async function* intoPostgres(scale: number): AsyncIterable<Row> {
  yield measure('PostgreSQL', 1e6 * scale, 20_000, (count) =>
    withPostgres((url) => importChannel(count, url)),
  );
}
