import { parse } from 'node:path';
import type { Environment } from '../bot/platform.js';
import { builtInModels } from '../models/built-in.js';
import { integerSetting, textSetting } from '../platforms/shared/settings.js';
import { UserError } from '../support/errors.js';
import { type Locale, locales, type Wording } from '../support/wording.js';

const MIN_SECRET_LENGTH = 32;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
/** A name must be typeable in `model:name`, and within what Discord takes as a choice. */
const MODEL_NAME = /^[\p{L}\p{N}_.-]{1,32}$/u;
const MAX_MODELS = 25;

/** The settings that belong to no platform. */
export interface Settings {
  readonly locale: Locale;
  readonly database: string;
  readonly secret?: string;
  /** Each name that chat may use, and what `loadAnalyser` takes for it. */
  readonly models: ReadonlyMap<string, string>;
  /** The budget for channels held in memory, and for large counts. */
  readonly memoryMb?: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly health?: { readonly host: string; readonly port: number };
}

export function readSettings(environment: Environment): Settings {
  const read = (name: string): string | undefined => textSetting(environment, name);
  const port = integerSetting(environment, 'WAKACHI_HEALTH_PORT', { min: 0, max: 65535 });
  return {
    locale: oneOf('WAKACHI_LOCALE', locales, read('WAKACHI_LOCALE')?.split(/[-_]/)[0] ?? 'ja'),
    database: read('WAKACHI_DATABASE') ?? 'wakachi.db',
    secret: read('WAKACHI_SECRET'),
    models: parseModels(read('WAKACHI_MODELS') ?? ''),
    logLevel: oneOf('WAKACHI_LOG_LEVEL', LOG_LEVELS, read('WAKACHI_LOG_LEVEL') ?? 'info'),
    memoryMb: integerSetting(environment, 'WAKACHI_MEMORY_MB', { min: 1, max: 1_000_000 }),
    health:
      port === undefined ? undefined : { host: read('WAKACHI_HEALTH_HOST') ?? '127.0.0.1', port },
  };
}

/** For whatever opens the store. */
export function requireSecret({ secret }: Settings): string {
  if (secret !== undefined && secret.length >= MIN_SECRET_LENGTH) return secret;
  throw settingError(
    'WAKACHI_SECRET',
    secret === undefined
      ? { ja: 'が設定されていません', en: 'is not set' }
      : {
          ja: `が ${MIN_SECRET_LENGTH} 文字より短くなっています`,
          en: `is shorter than ${MIN_SECRET_LENGTH} characters`,
        },
    {
      ja: `保存するメッセージを暗号化する鍵です。\`wakachi init\` で作るか、ランダムな ${MIN_SECRET_LENGTH} 文字以上を設定してください。`,
      en: `It encrypts stored messages: run \`wakachi init\` to make one, or set ${MIN_SECRET_LENGTH} or more random characters.`,
    },
  );
}

export function settingError(setting: string, problem: Wording, fix: Wording): UserError {
  return new UserError({
    ja: `${setting} ${problem.ja}。${fix.ja}`,
    en: `${setting} ${problem.en}. ${fix.en}`,
  });
}

function oneOf<Choice extends string>(
  setting: string,
  choices: readonly Choice[],
  value: string,
): Choice {
  const choice = choices.find((candidate) => candidate === value.toLowerCase());
  if (choice) return choice;
  throw settingError(
    setting,
    { ja: `が「${value}」になっています`, en: `is "${value}"` },
    {
      ja: `${choices.join('、')} のどれかにしてください。`,
      en: `Set it to one of ${choices.join(', ')}.`,
    },
  );
}

/** `gsd=models/gsd.hmm, unidic.dic`: a file with no name is called after itself. */
function parseModels(list: string): Map<string, string> {
  const models = new Map<string, string>(builtInModels.map((name) => [name, name]));
  const refuse = (problem: Wording, fix: Wording): never => {
    throw settingError('WAKACHI_MODELS', problem, fix);
  };
  for (const entry of list.split(',').filter((part) => part.trim() !== '')) {
    const equals = entry.indexOf('=');
    const path = entry.slice(equals + 1).trim();
    const name = (equals < 0 ? parse(path).name : entry.slice(0, equals).trim()).toLowerCase();
    if (!MODEL_NAME.test(name) || path === '') {
      refuse(
        { ja: `の「${entry.trim()}」を読み取れません`, en: `holds "${entry.trim()}"` },
        {
          ja: '「名前=ファイル」の形で書いてください。名前は 32 文字までの文字か数字です。',
          en: 'Write NAME=FILE, with up to 32 letters or digits as NAME.',
        },
      );
    }
    if (models.has(name))
      refuse(
        { ja: `で、名前「${name}」が重複しています`, en: `takes the name "${name}" twice` },
        {
          ja: '「名前=ファイル」の形で、別の名前を付けてください。',
          en: 'Choose another, as NAME=FILE.',
        },
      );
    models.set(name, path);
  }
  if (models.size > MAX_MODELS) {
    refuse(
      { ja: 'のモデルが多すぎます', en: 'names too many models' },
      {
        ja: `Discord の選択肢は、組み込みのものを含めて ${MAX_MODELS} 個までです。`,
        en: `Discord offers ${MAX_MODELS}, the built-in ones included.`,
      },
    );
  }
  return models;
}
