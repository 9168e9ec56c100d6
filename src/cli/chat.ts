import { createInterface } from 'node:readline';
import type { Command as Cli } from 'commander';
import { startTrial } from '../app/trial.js';
import { plainWord } from '../bot/values.js';
import { readLines } from '../support/files/text.js';
import { addCharsetFlag } from './model-flags.js';
import { write, writeLines } from './output.js';

const LINES_PER_PAGE = 60;
const QUIT = ['/quit', '/exit'];

export function define(cli: Cli): void {
  addCharsetFlag(cli).action(async ({ charset }: { charset?: string }) => {
    const interactive = process.stdin.isTTY;
    const chat = await startTrial(process.env, interactive ? LINES_PER_PAGE : Infinity);
    try {
      if (interactive) await write(`${chat.welcome}\n\n`);
      for await (const line of interactive ? typedLines() : pipedLines(charset)) {
        if (QUIT.includes(plainWord(line))) break;
        await writeLines(await chat.enter(line));
      }
    } finally {
      await chat.close();
    }
  });
}

async function* typedLines(): AsyncGenerator<string> {
  const keyboard = createInterface({ input: process.stdin, output: process.stdout });
  let open = true;
  keyboard.on('close', () => {
    open = false;
  });
  try {
    keyboard.prompt();
    for await (const line of keyboard) {
      yield line;
      // Pasted lines are still being answered after the input has ended.
      if (open) keyboard.prompt();
    }
  } finally {
    keyboard.close();
  }
}

async function* pipedLines(charset?: string): AsyncGenerator<string> {
  for await (const lines of readLines(undefined, charset)) yield* lines;
}
