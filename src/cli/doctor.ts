import type { Command as Cli } from 'commander';
import { diagnose } from '../app/diagnose.js';
import { visible } from '../platforms/text-table.js';
import { UserError } from '../support/errors.js';
import { say, writeLines } from './output.js';

const FAILED = { ja: '問題', en: 'FAIL' };
const FIX = { ja: '対処', en: 'Fix' };

export function define(cli: Cli): void {
  cli.action(async () => {
    const findings = await diagnose(process.env);
    const lines = findings.flatMap(({ subject, detail, fix }) => {
      const found = `${say(subject)}: ${say(detail)}`;
      return fix ? [`${say(FAILED)} ${found}`, `     ${say(FIX)}: ${say(fix)}`] : [`ok   ${found}`];
    });
    await writeLines(lines.map(visible));
    const failures = findings.filter(({ fix }) => fix).length;
    if (failures > 0)
      throw new UserError({
        ja: `${findings.length} 項目のうち ${failures} 項目に問題があります。`,
        en: `${failures} of ${findings.length} checks failed.`,
      });
  });
}
