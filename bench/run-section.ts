/** The process of one section. It tells each finding to main.ts as soon as it has it. */
import { sections } from './sections.js';
import type { Finding } from './support/isolate.js';
import { Missing } from './support/missing.js';

const [name, scale] = process.argv.slice(2);
const tell = (finding: Finding): Promise<unknown> =>
  new Promise((resolve) => process.send?.(finding, resolve));

try {
  const section = await sections[name]();
  for await (const row of section(Number(scale))) await tell({ row });
} catch (error) {
  if (!(error instanceof Missing)) throw error;
  await tell({ skipped: error.message });
}
process.exit(0);
