import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileError } from '../support/errors.js';
import type { Wording } from '../support/wording.js';

/** A file that MeCab compiled begins with its own size, XORed with this. */
const MAGIC = 0xef718f77;

const compiledByMecab: Wording = {
  ja: 'MeCab がコンパイルした辞書（sys.dic など）は読めません。元の CSV などを `wakachi dict build` でコンパイルしてください。ユーザー辞書は CSV のまま --user-dictionary に渡せます。IPADIC は --model ipadic で使えます',
  en: "is MeCab's own compiled dictionary, which wakachi does not read. Compile its sources with `wakachi dict build`, or give a user dictionary's CSV to --user-dictionary. IPADIC is built in, as --model ipadic",
};

/** Throws for MeCab's sys.dic, a user dictionary that it compiled, or a folder that holds sys.dic. */
export function refuseMecabBinary(path: string): void {
  if (isCompiled(path) || isCompiled(join(path, 'sys.dic')))
    throw new FileError(path, undefined, compiledByMecab);
}

function isCompiled(path: string): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const file = openSync(path, 'r');
  try {
    const start = Buffer.alloc(4);
    readSync(file, start);
    return (start.readUInt32LE() ^ MAGIC) >>> 0 === fstatSync(file).size;
  } finally {
    closeSync(file);
  }
}
