import { createInterface } from 'node:readline';
import type { Command as Cli } from 'commander';
import { startTrial } from '../app/trial.js';
import { plainWord } from '../bot/values.js';
import { lineBatches } from '../support/files/text.js';
import { write, writeLines } from './output.js';

const LINES_PER_PAGE = 60;
const QUIT = ['/quit', '/exit'];

export function define(cli: Cli): void {
  cli.action(async () => {
    const interactive = process.stdin.isTTY;
    const chat = await startTrial(process.env, interactive ? LINES_PER_PAGE : Infinity);
    try {
      if (interactive) await write(`${chat.welcome}\n\n`);
      for await (const line of interactive ? typedLines() : pipedLines()) {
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

async function* pipedLines(): AsyncGenerator<string> {
  for await (const lines of lineBatches(process.stdin, 'standard input')) yield* lines;
}
