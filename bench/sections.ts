import type { Row } from './support/report.js';

/** `scale` multiplies the sizes of the inputs. */
export type Section = (scale: number) => AsyncIterable<Row>;

type Loader = () => Promise<Section>;

/** The work that has a target, and so a growth run. */
const targets: Record<string, Loader> = {
  analysis: async () => (await import('./sections/analysis.js')).analysis,
  tag: async () => (await import('./sections/whole-process.js')).tag,
  generate: async () => (await import('./sections/whole-process.js')).generate,
  sentences: async () => (await import('./sections/sentences.js')).sentences,
  sqlite: async () => (await import('./sections/import.js')).intoSqlite,
  postgres: async () => (await import('./sections/import.js')).intoPostgres,
  history: async () => (await import('./sections/history.js')).history,
  pictures: async () => (await import('./sections/pictures.js')).pictures,
};

const features: Record<string, Loader> = {
  library: async () => (await import('./sections/library.js')).library,
  cli: async () => (await import('./sections/cli.js')).cli,
  platforms: async () => (await import('./sections/platforms.js')).platforms,
};

const tenfold = ([name, load]: [string, Loader]): [string, Loader] => [
  `growth-${name}`,
  () => load().then((section) => (scale) => section(10 * scale)),
];

export const defaultNames = Object.keys({ ...targets, ...features });

export const sections: Record<string, Loader> = {
  ...targets,
  ...features,
  'load-discord': async () => (await import('./sections/load.js')).loadOn('discord'),
  'load-slack': async () => (await import('./sections/load.js')).loadOn('slack'),
  ...Object.fromEntries(Object.entries(targets).map(tenfold)),
};
