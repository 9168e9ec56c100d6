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
import { say, write } from './output.js';

const SECRET_BYTES = 32;
const TOKEN = /^(?:Bot )?[\w.+/=-]+$/;

export function define(cli: Cli): void {
  cli.action(async () => {
    const settings = readSettings(process.env);
    let environment: Environment = process.env;
    if (existsSync(ENV_FILE)) {
      await write(
        say({
          ja: `${ENV_FILE} はすでにあるので、そのままにしました。設定を変えるには、直接編集してください。\n`,
          en: `${ENV_FILE} is here already, and was left as it is. Edit it to change a setting.\n`,
        }),
      );
      if (settings.secret === undefined) {
        await write(
          say({
            ja: 'WAKACHI_SECRET がありません。ランダムな 32 文字以上を追加してください。\n',
            en: 'It has no WAKACHI_SECRET: add one of 32 or more random characters.\n',
          }),
        );
      }
    } else {
      // A secret from the environment may be guarding a store already.
      const secret = settings.secret
        ? requireSecret(settings)
        : randomBytes(SECRET_BYTES).toString('hex');
      const values: Record<string, string> = { WAKACHI_SECRET: secret, ...(await askForTokens()) };
      // A language that was chosen for this one run is wanted for the next too.
      if (textSetting(process.env, 'WAKACHI_LOCALE')) values.WAKACHI_LOCALE = settings.locale;
      createEnvFile(values);
      environment = { ...environment, ...values };
      await write(
        say({
          ja: `${ENV_FILE} を作りました。中の WAKACHI_SECRET は別の場所にも控えてください。なくすと、保存したデータを読めなくなります。\n`,
          en: `Wrote ${ENV_FILE}. Keep a copy of its WAKACHI_SECRET: the store cannot be read without it.\n`,
        }),
      );
    }

    const catalogue = { commands, groups, models: [...settings.models.keys()] };
    for (const platform of platforms) {
      await write(`\n${say(await platform.instructions(environment, catalogue))}\n`);
    }
    await write(
      say({
        ja: `\nトークンを ${ENV_FILE} に書いたら、\`wakachi doctor\` で点検し、\`wakachi bot\` で起動します。\n`,
        en: `\nWith the tokens in ${ENV_FILE}, \`wakachi doctor\` checks them and \`wakachi bot\` starts.\n`,
      }),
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
  const show = (text: string): unknown => stdin.isTTY && stderr.write(text);

  const tokens: Record<string, string> = {};
  show(
    say({
      ja: 'トークンを貼り付けて Enter を押してください（画面には表示されません）。使わないものは Enter だけで飛ばせます。\n',
      en: 'Paste each token, which stays hidden, or press Enter to skip it.\n',
    }),
  );
  try {
    for (const { setting, prompt } of platforms.flatMap(({ questions }) => questions)) {
      show(`${say(prompt)}: `);
      const { value: line = '' } = await lines.next();
      const token =
        line.trim().replace(/^(["'])(.*)\1$/, '$2') || textSetting(process.env, setting);
      show(
        token
          ? say({ ja: '設定しました\n', en: 'set\n' })
          : say({ ja: '飛ばしました\n', en: 'skipped\n' }),
      );
      if (!token) continue;
      if (!TOKEN.test(token)) {
        throw new UserError({
          ja: `${setting} として読めません。トークンだけをコピーして貼り付けてください。ファイルには何も書いていません。`,
          en: `That is no ${setting}: copy the token alone. Nothing was written.`,
        });
      }
      tokens[setting] = token;
    }
  } finally {
    keyboard.close();
  }
  return tokens;
}
