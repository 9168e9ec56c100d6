import type { Row } from './support/report.js';

/** `scale` multiplies the sizes of the inputs. */
export type Section = (scale: number) => AsyncIterable<Row>;

type Loader = () => Promise<Section>;

/** These can also be run at ten times the size. */
const headlines: Record<string, Loader> = {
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

const load: Record<string, Loader> = {
  'load-discord': async () => (await import('./sections/load.js')).loadOn('discord'),
  servers: async () => (await import('./sections/servers.js')).servers,
  'load-slack': async () => (await import('./sections/load.js')).loadOn('slack'),
};

const growth: Record<string, Loader> = {};
for (const [name, loader] of Object.entries(headlines)) {
  growth[`growth-${name}`] = () => loader().then((section) => (scale) => section(10 * scale));
}

export const sections: Record<string, Loader> = { ...headlines, ...features, ...load, ...growth };

export const groups: Record<string, readonly string[]> = {
  default: Object.keys({ ...headlines, ...features }),
  load: Object.keys(load),
  // That one takes half as long as all the others together, so it runs only by name.
  growth: Object.keys(growth).filter((name) => name !== 'growth-postgres'),
};
