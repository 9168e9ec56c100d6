import { execFileSync, spawnSync } from 'node:child_process';

/** Debian's mecab with its UTF-8 IPADIC is the oracle. Tests that need it skip without it. */
export const hasMecab = /size:\s+392127/.test(spawnSync('mecab', ['-D']).stdout?.toString() ?? '');

export function mecab(lines: string[], ...flags: string[]) {
  const input = `${lines.join('\n')}\n`;
  return execFileSync('mecab', ['-b', '5000000', ...flags], {
    input,
    maxBuffer: 2 ** 30,
  }).toString();
}
