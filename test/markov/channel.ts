import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { commands } from '../../commands/index.js';
import type { Request } from '../../src/bot/command.js';
import type { Reply, Values } from '../../src/bot/reply.js';
import { checkValues } from '../../src/bot/values.js';
import { seededRandom } from '../../src/corpus/markov/random.js';
import type { ChannelView } from '../../src/history/channel-view.js';
import { type Corpus, learn } from '../../src/library/corpus.js';
import { loadAnalyser } from '../../src/models/load.js';
import { blockLines } from '../../src/platforms/terminal/render.js';
import { packageFile } from '../../src/support/files/package.js';
import type { Locale } from '../../src/support/wording.js';
import { readJsonLines } from '../support/shared.js';

// A command that is given no seed draws one from here.
Math.random = seededRandom(1);

export const samplePath = packageFile('data/sample-channel.jsonl');
export const sample: { text: string; author: string }[] = readJsonLines(samplePath).map(
  ({ text, author }) => ({ text, author }),
);
export const FISH = 'One fish two fish red fish blue fish';

export const wordsOf = (text: string) =>
  loadAnalyser()
    .tokenize(text)
    .map(({ surface }) => surface);
export const textOf = (reply: Reply) => reply.blocks.flatMap(blockLines).join('\n');
export const speechOf = (reply: Reply) =>
  reply.blocks.flatMap((block) => (block.kind === 'speech' ? [block.text] : []));
export const rowsOf = (reply: Reply) =>
  reply.blocks.flatMap((block) => (block.kind === 'table' ? block.rows : []));
export const bytesOf = (reply: Reply) =>
  Buffer.concat(reply.blocks.flatMap((block) => ('bytes' in block ? [block.bytes] : [])));

/** The real commands, as the member `me` calls them in a channel with these messages. */
export function channelOf(
  messages: Parameters<typeof learn>[0],
  { locale = 'en', ...settings }: Partial<ChannelView> & { locale?: Locale } = {},
) {
  const corpus: Corpus = learn(messages);
  const view: ChannelView = {
    corpus,
    barredWords: [],
    backfill: 'complete',
    allowsImitation: async () => false,
    ...settings,
  };
  const request: Request = {
    caller: {
      id: 'me',
      may: async () => true,
      inPublic: async () => true,
      nameOf: async (id) => id,
    },
    locale,
    say: (wording) => wording[locale],
    analyser: async () => loadAnalyser(),
    history: async () => view,
    controls() {
      throw new Error('These commands change nothing');
    },
  };
  const commandNamed = (name: string) => {
    const command = commands.find((candidate) => candidate.name === name);
    if (!command) throw new Error(`No command ${name}`);
    return command;
  };
  const run = async (name: string, values: Values = {}): Promise<Reply> => {
    const command = commandNamed(name);
    const reply = await command.run(checkValues(command, values, { models: [] }), request);
    return { ...reply, private: command.private || reply.private };
  };
  const press = (reply: Reply, label: string) => {
    const button = reply.buttons?.find((candidate) => candidate.label === label);
    if (!button) throw new Error(`No button ${label}`);
    return run(button.command, button.values);
  };
  return { corpus, request, run, press };
}

/** The built command line, in a folder that is removed after the test file. */
export function commandLine() {
  const folder = mkdtempSync(join(tmpdir(), 'wakachi-markov-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const wakachi = (args: string[], input = '') =>
    spawnSync(process.execPath, [packageFile('dist/src/cli/main.js'), ...args], {
      cwd: folder,
      input,
      encoding: 'utf8',
      env: { WAKACHI_LOCALE: 'en', WAKACHI_SECRET: 'a secret that only these tests use' },
      maxBuffer: 2 ** 28,
    });
  return {
    wakachi,
    json: (args: string[], input?: string) =>
      JSON.parse(wakachi([...args, '--format', 'json'], input).stdout),
    file(name: string, content = '') {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
  };
}
