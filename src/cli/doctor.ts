import type { Command as Cli } from 'commander';
import { diagnose } from '../app/diagnose.js';
import { visible } from '../platforms/text-table.js';
import { UserError } from '../support/errors.js';
import { writeLines } from './output.js';

export function define(cli: Cli): void {
  cli.action(async () => {
    const findings = await diagnose(process.env);
    const lines = findings.flatMap(({ subject, detail, fix }) =>
      fix ? [`FAIL ${subject}: ${detail}`, `     Fix: ${fix}`] : [`ok   ${subject}: ${detail}`],
    );
    await writeLines(lines.map(visible));
    const failures = findings.filter(({ fix }) => fix).length;
    if (failures > 0) throw new UserError(`${failures} of ${findings.length} checks failed.`);
  });
}
