import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Public corpora live beside the checkout. Tests that read them skip where they are absent. */
export const sharedPath = (path: string) =>
  fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

export const hasShared = existsSync(sharedPath('data'));

export const readLines = (path: string | URL) =>
  readFileSync(path, 'utf8').split('\n').filter(Boolean);

export const readJsonLines = (path: string | URL) =>
  readLines(path).map((line) => JSON.parse(line));

export const sharedChat = (name: 'two-person' | 'three-person') =>
  readJsonLines(sharedPath(`data/chat/${name}.jsonl`));
