import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { Command as Cli } from 'commander';
import { commands, groups } from '../../commands/index.js';
import { createEnvFile, ENV_FILE } from '../app/env-file.js';
import { readSettings, requireSecret } from '../app/settings.js';
import type { Environment } from '../bot/platform.js';
import { platforms } from '../platforms/index.js';
import { textSetting } from '../platforms/shared/settings.js';
import { UserError } from '../support/errors.js';
import { write } from './output.js';

const SECRET_BYTES = 32;
const TOKEN = /^(?:Bot )?[\w.+/=-]+$/;

export function define(cli: Cli): void {
  cli.action(async () => {
    const settings = readSettings(process.env);
    let environment: Environment = process.env;
    if (existsSync(ENV_FILE)) {
      await write(
        `${ENV_FILE} is here already, and was left as it is. Edit it to change a setting.\n`,
      );
      if (settings.secret === undefined) {
        await write('It has no WAKACHI_SECRET: add one of 32 or more random characters.\n');
      }
    } else {
      // A secret from the environment may be guarding a store already.
      const secret = settings.secret
        ? requireSecret(settings)
        : randomBytes(SECRET_BYTES).toString('hex');
      const values = { WAKACHI_SECRET: secret, ...(await askForTokens()) };
      createEnvFile(values);
      environment = { ...environment, ...values };
      await write(
        `Wrote ${ENV_FILE}. Keep a copy of its WAKACHI_SECRET: the store cannot be read without it.\n`,
      );
    }

    const catalogue = { commands, groups, models: [...settings.models.keys()] };
    for (const platform of platforms) {
      await write(`\n${await platform.instructions(environment, catalogue)}\n`);
    }
    await write(
      `\nWith the tokens in ${ENV_FILE}, \`wakachi doctor\` checks them and \`wakachi bot\` starts.\n`,
    );
  });
}

/** A line of input answers each question. An empty line, or the end of input, skips it. */
async function askForTokens(): Promise<Record<string, string>> {
  const { stdin, stderr } = process;
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const keyboard = createInterface({ input: stdin, output: unseen, terminal: stdin.isTTY });
  const lines = keyboard[Symbol.asyncIterator]();
  keyboard.on('SIGINT', () => {
    keyboard.close();
    process.kill(process.pid, 'SIGINT');
  });
  const say = (text: string): unknown => stdin.isTTY && stderr.write(text);

  const tokens: Record<string, string> = {};
  say('Paste each token, which stays hidden, or press Enter to skip it.\n');
  try {
    for (const { setting, prompt } of platforms.flatMap(({ questions }) => questions)) {
      say(`${prompt}: `);
      const { value: line = '' } = await lines.next();
      const token =
        line.trim().replace(/^(["'])(.*)\1$/, '$2') || textSetting(process.env, setting);
      say(token ? 'set\n' : 'skipped\n');
      if (!token) continue;
      if (!TOKEN.test(token)) {
        throw new UserError(`That is no ${setting}: copy the token alone. Nothing was written.`);
      }
      tokens[setting] = token;
    }
  } finally {
    keyboard.close();
  }
  return tokens;
}
