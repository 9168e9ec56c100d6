#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command as Cli, CommanderError } from 'commander';
import { loadEnvFile } from '../app/env-file.js';
import { visible } from '../platforms/text-table.js';
import { UsageError, UserError } from '../support/errors.js';
import { inOperatorLanguage } from './output.js';
import { subcommands } from './subcommands.js';

const FAILURE = 1;
const WRONG_CALL = 2;

async function main(args: string[]): Promise<void> {
  loadEnvFile();
  if (args.length === 0) args.push(await defaultSubcommand());

  const { description, version } = createRequire(import.meta.url)('wakachi/package.json');
  const program = new Cli('wakachi')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .exitOverride();
  const called = args[0] === 'help' ? args[1] : args[0];
  for (const [name, { summary, load }] of Object.entries(subcommands)) {
    const cli = program.command(name).description(summary);
    if (name === called) (await load()).define(cli);
  }
  await program.parseAsync(args, { from: 'user' });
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
  if (error instanceof UserError) return inOperatorLanguage(error.wording);
  if (!(error instanceof Error)) return String(error);
  // The system's own message names the file and the cause. Anything else is a fault of ours.
  return 'syscall' in error ? error.message : (error.stack ?? error.message);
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
