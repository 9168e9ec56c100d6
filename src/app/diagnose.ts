import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { commands, groups } from '../../commands/index.js';
import type { Environment, Finding } from '../bot/platform.js';
import { builtInModels } from '../models/built-in.js';
import { platforms } from '../platforms/index.js';
import { isPostgres } from '../store/engine.js';
import { checkPath, openStore, type Store } from '../store/store.js';
import { UserError } from '../support/errors.js';
import { explainFileError } from '../support/files/text.js';
import { defaultBudgetMb } from '../support/memory.js';
import { inEachLocale, type Wording } from '../support/wording.js';
import { ENV_FILE } from './env-file.js';
import { installedModels } from './models.js';
import { readSettings, requireSecret, type Settings } from './settings.js';
import { configuredPlatforms } from './start.js';

const OPEN_TO_OTHERS = 0o077;
const OUT_OF_REACH_DAYS = 30;
const DAY_MS = 86_400_000;
const SENTENCE_END = /(?<=\.) |(?<=。)/;

const SETTINGS = { ja: '設定', en: 'Settings' };
const STORE = { ja: 'ストア（データの保存先）', en: 'Store' };
const CORRECT_IT = {
  ja: `${ENV_FILE} か環境変数を直してください。`,
  en: `Correct it in ${ENV_FILE} or the environment.`,
};

/** Checks all that `wakachi bot` needs. One failure hides only what depends on it. */
export async function diagnose(environment: Environment): Promise<Finding[]> {
  const own = attempt(SETTINGS, async () => {
    const settings = readSettings(environment);
    const budget = settings.memoryMb ?? defaultBudgetMb();
    return [
      {
        subject: SETTINGS,
        detail: {
          ja: `問題ありません（既定の言語は ${settings.locale}、メモリの上限は ${budget} MB）`,
          en: `valid; replies in ${settings.locale} by default; memory budget ${budget} MB`,
        },
      },
      ...checkEnvFile(),
      ...(await checkModels(settings)),
      ...(await attempt(STORE, () => checkStore(settings))),
    ];
  });
  const theirs = await attempt({ ja: 'トークン', en: 'Tokens' }, async () => {
    const catalogue = { commands, groups, models: modelNames(environment) };
    const checks = configuredPlatforms(environment, platforms).map((platform) =>
      attempt({ ja: `${platform.name} の設定`, en: `Settings for ${platform.name}` }, () =>
        platform.diagnose(environment, catalogue),
      ),
    );
    return (await Promise.all(checks)).flat();
  });
  return [...(await own), ...theirs];
}

/** A wrong setting is reported elsewhere, and must not hide the platforms' checks. */
function modelNames({ WAKACHI_MODELS }: Environment): string[] {
  try {
    return [...readSettings({ WAKACHI_MODELS }).models.keys()];
  } catch {
    return [...builtInModels];
  }
}

/** A UserError says what is wrong and then, in its later sentences, what to do. */
async function attempt(
  subject: Wording,
  check: () => Promise<Finding[]>,
  otherwise?: Wording,
): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { wording } = error;
    if (otherwise) return [{ subject, detail: wording, fix: otherwise }];
    const detail = inEachLocale((locale) => wording[locale].split(SENTENCE_END)[0]);
    const fix = inEachLocale(
      (locale) => wording[locale].slice(detail[locale].length).trim() || CORRECT_IT[locale],
    );
    return [{ subject, detail, fix }];
  }
}

function checkEnvFile(): Finding[] {
  if (!existsSync(ENV_FILE) || process.platform === 'win32') return [];
  if ((statSync(ENV_FILE).mode & OPEN_TO_OTHERS) === 0) return [];
  return [
    {
      subject: inEachLocale(() => ENV_FILE),
      detail: {
        ja: `読み込みました。ほかのユーザーにも読める状態です（chmod 600 ${ENV_FILE} で直せます）`,
        en: `loaded; others can read it (chmod 600 ${ENV_FILE})`,
      },
    },
  ];
}

async function checkModels(settings: Settings): Promise<Finding[]> {
  const checks = [...installedModels(settings)].map(([name, load]) => {
    const subject = { ja: `モデル ${name}`, en: `Model ${name}` };
    const fix =
      settings.models.get(name) === name
        ? {
            ja: '`npm run build` で辞書を作り直すか、wakachi を入れ直してください。',
            en: 'Build the dictionaries again with `npm run build`, or reinstall wakachi.',
          }
        : {
            ja: 'WAKACHI_MODELS を直すか、`wakachi dict build` か `wakachi hmm train` でファイルを作り直してください。',
            en: 'Correct WAKACHI_MODELS, or make the file again with `wakachi dict build` or `wakachi hmm train`.',
          };
    const check = async (): Promise<Finding[]> => {
      load();
      return [{ subject, detail: { ja: '読み込めます', en: 'loads' } }];
    };
    return attempt(subject, check, fix);
  });
  return (await Promise.all(checks)).flat();
}

async function checkStore(settings: Settings): Promise<Finding[]> {
  const { database } = settings;
  const secret = requireSecret(settings);
  if (!isPostgres(database) && !existsSync(database)) {
    checkPath(database);
    const check = async (): Promise<Finding[]> => {
      requireWritable(dirname(resolve(database)));
      return [
        {
          subject: STORE,
          detail: {
            ja: `${database} は最初の起動時に作られます`,
            en: `${database} will be made at the first start`,
          },
        },
      ];
    };
    return attempt(STORE, check, {
      ja: 'WAKACHI_DATABASE に、書き込めるフォルダーの中のファイルを指定してください。',
      en: 'Set WAKACHI_DATABASE to a file in a folder that you can write.',
    });
  }
  const store = await openStore({ database, secret });
  try {
    // The URL may hold a password.
    const name = isPostgres(database) ? 'PostgreSQL' : database;
    const checkWriting = async (): Promise<Finding[]> => {
      await store.checkWritable();
      return [
        {
          subject: STORE,
          detail: {
            ja: `${name} は WAKACHI_SECRET で開けて、書き込みもできます`,
            en: `${name} opens with WAKACHI_SECRET, and can be written`,
          },
        },
      ];
    };
    const fix = {
      ja: `${name} のあるディスクに空きを作り、このユーザーに書き込み権限があるか確認してください。`,
      en: `Make room on the disk of ${name}, and check that this user may write to it.`,
    };
    return [...(await attempt(STORE, checkWriting, fix)), ...(await checkReach(store))];
  } finally {
    await store.close();
  }
}

/** Nothing erases a channel that the bot merely cannot see, so the operator must decide. */
async function checkReach(store: Store): Promise<Finding[]> {
  const channels = await store.listUnreachableChannels(Date.now() - OUT_OF_REACH_DAYS * DAY_MS);
  const day = (time: number): string => new Date(time).toISOString().slice(0, 10);
  return channels.map(({ id, platform, server, since }) => ({
    subject: { ja: `チャンネル ${id}`, en: `Channel ${id}` },
    detail: {
      ja: `${platform} の ${server} にあり、${day(since)} から読めないまま、データが残っています`,
      en: `in ${server} on ${platform}, out of reach since ${day(since)}, and still stored`,
    },
    fix: {
      ja: `ボットがまた読めるようにするか、\`wakachi forget --channel ${id}\` で消去してください。`,
      en: `Let the bot read it again, or erase it with \`wakachi forget --channel ${id}\`.`,
    },
  }));
}

function requireWritable(folder: string): void {
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw explainFileError(folder, error);
  }
}
