import { parse } from 'node:path';
import type { Environment } from '../bot/platform.js';
import { builtInModels } from '../models/built-in.js';
import { integerSetting, textSetting } from '../platforms/shared/settings.js';
import { UserError } from '../support/errors.js';
import { type Locale, locales } from '../support/wording.js';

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
    secret === undefined ? 'is not set' : `is shorter than ${MIN_SECRET_LENGTH} characters`,
    `It encrypts stored messages: run \`wakachi init\` to make one, or set ${MIN_SECRET_LENGTH} or more random characters.`,
  );
}

export function settingError(setting: string, problem: string, fix: string): UserError {
  return new UserError(`${setting} ${problem}. ${fix}`);
}

function oneOf<Choice extends string>(
  setting: string,
  choices: readonly Choice[],
  value: string,
): Choice {
  const choice = choices.find((candidate) => candidate === value.toLowerCase());
  if (choice) return choice;
  throw settingError(setting, `is "${value}"`, `Set it to one of ${choices.join(', ')}.`);
}

/** `gsd=models/gsd.hmm, unidic.dic`: a file with no name is called after itself. */
function parseModels(list: string): Map<string, string> {
  const models = new Map<string, string>(builtInModels.map((name) => [name, name]));
  const refuse = (problem: string, fix: string): never => {
    throw settingError('WAKACHI_MODELS', problem, fix);
  };
  for (const entry of list.split(',').filter((part) => part.trim() !== '')) {
    const equals = entry.indexOf('=');
    const path = entry.slice(equals + 1).trim();
    const name = (equals < 0 ? parse(path).name : entry.slice(0, equals).trim()).toLowerCase();
    if (!MODEL_NAME.test(name) || path === '') {
      refuse(
        `holds "${entry.trim()}"`,
        'Write NAME=FILE, with up to 32 letters or digits as NAME.',
      );
    }
    if (models.has(name)) refuse(`takes the name "${name}" twice`, 'Choose another, as NAME=FILE.');
    models.set(name, path);
  }
  if (models.size > MAX_MODELS) {
    refuse('names too many models', `Discord offers ${MAX_MODELS}, the built-in ones included.`);
  }
  return models;
}
