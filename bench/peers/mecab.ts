import { spawnSync } from 'node:child_process';
import { hasMecab } from '../../test/support/mecab.js';
import { noteMissing } from '../support/missing.js';
import { type Command, projectFile, scratchFile } from '../support/processes.js';

export function mecabCommand(...flags: string[]): Command | undefined {
  if (hasMecab) return ['mecab', ...flags];
  noteMissing('mecab with IPADIC');
}

export function compileLibmecabLoop(): Command | undefined {
  const program = scratchFile('libmecab-loop');
  const args = ['-O2', projectFile('bench/peers/libmecab.cc'), '-o', program, '-lmecab'];
  if (hasMecab && spawnSync('c++', args).status === 0) return [program];
  noteMissing('libmecab (with IPADIC, its header and a C++ compiler)');
}
