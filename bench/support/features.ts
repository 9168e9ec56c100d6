import { whole } from './figures.js';
import type { Row } from './report.js';

/** What an input is counted in, and how many make a small and a large one. */
export type Sizes = readonly [unit: string, small: number, large: number];

/** `prepare` makes the input, off the clock, and returns what is to be timed. */
export type Feature<Subject> = readonly [Sizes, prepare: (size: number) => Subject];

export async function* smallAndLarge<Subject>(
  features: Record<string, Feature<Subject>>,
  scale: number,
  measure: (subject: Subject) => Promise<string>,
): AsyncIterable<Row> {
  for (const [Work, [[unit, small, fullSize], prepare]] of Object.entries(features)) {
    const large = Math.max(small, Math.round(fullSize * scale));
    yield {
      Work,
      Sizes: `${whole(small)} and ${whole(large)} ${unit}`,
      Small: await measure(prepare(small)),
      Large: await measure(prepare(large)),
    };
  }
}
