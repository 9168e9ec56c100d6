#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command as Cli, CommanderError } from 'commander';
import { loadEnvFile } from '../app/env-file.js';
import { visible } from '../platforms/text-table.js';
import { UsageError, UserError } from '../support/errors.js';
import { systemErrorInJapanese } from '../support/files/wording.js';
import type * as JapaneseHelp from './japanese-help.js';
import { operatorLocale, say } from './output.js';
import { subcommands } from './subcommands.js';

const FAILURE = 1;
const WRONG_CALL = 2;

const require = createRequire(import.meta.url);

async function main(args: string[]): Promise<void> {
  loadEnvFile();
  if (args.length === 0) args.push(await defaultSubcommand());

  const { description, version } = require('wakachi/package.json');
  const program = new Cli('wakachi')
    .description(
      say({
        ja: '形態素解析、n-gram の集計、マルコフ連鎖の文づくりができる Discord・Slack ボット',
        en: description,
      }),
    )
    .version(version)
    .enablePositionalOptions()
    .exitOverride();
  if (operatorLocale() === 'ja') speakJapanese(program);
  const called = args[0] === 'help' ? args[1] : args[0];
  for (const [name, { summary, load }] of Object.entries(subcommands)) {
    const cli = program.command(name).description(say(summary));
    if (name === called) (await load()).define(cli);
  }
  await program.parseAsync(args, { from: 'user' });
}

/** Subcommands inherit this. The translation is loaded only if commander has something to say. */
function speakJapanese(program: Cli): void {
  const japanese = (): typeof JapaneseHelp => require('./japanese-help.js');
  program
    .configureHelp({ formatHelp: (cli, help) => japanese().formatHelp(cli, help) })
    .configureOutput({ outputError: (text, write) => write(japanese().formatError(text)) });
}

async function defaultSubcommand(): Promise<string> {
  const { platforms } = await import('../platforms/index.js');
  return platforms.some((platform) => platform.isConfigured(process.env)) ? 'bot' : 'chat';
}

/** Says what went wrong, and gives the exit code. */
function report(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
  process.stderr.write(`wakachi: ${visible(explain(error))}\n`);
  return error instanceof UsageError ? WRONG_CALL : FAILURE;
}

function explain(error: unknown): string {
  if (error instanceof UserError) return say(error.wording);
  if (!(error instanceof Error)) return String(error);
  // The system's own message names the file and the cause. Anything else is a fault of ours.
  const { syscall, code, message, stack = message } = error as NodeJS.ErrnoException;
  if (syscall) return say({ ja: `${systemErrorInJapanese(code)}: ${message}`, en: message });
  return say({
    ja: `wakachi の不具合です。次の内容を開発元に知らせてください。\n${stack}`,
    en: stack,
  });
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants.
  process.exit(error.code === 'EPIPE' ? 0 : report(error));
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  process.exitCode = report(error);
}
