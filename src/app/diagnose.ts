import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Environment, Finding } from '../bot/platform.js';
import { platforms } from '../platforms/index.js';
import { isPostgres } from '../store/engine.js';
import { checkPath, openStore } from '../store/store.js';
import { UserError } from '../support/errors.js';
import { explainFileError } from '../support/files/text.js';
import { ENV_FILE } from './env-file.js';
import { installedModels } from './models.js';
import { readSettings, requireSecret, type Settings } from './settings.js';
import { configuredPlatforms } from './start.js';

const OPEN_TO_OTHERS = 0o077;

/** Checks all that `wakachi bot` needs. One failure hides only what depends on it. */
export async function diagnose(environment: Environment): Promise<Finding[]> {
  const own = attempt('Settings', async () => {
    const settings = readSettings(environment);
    return [
      { subject: 'Settings', detail: `valid; replies in ${settings.locale} by default` },
      ...checkEnvFile(),
      ...(await checkModels(settings)),
      ...(await attempt('Store', () => checkStore(settings))),
    ];
  });
  const theirs = await attempt('Tokens', async () => {
    const checks = configuredPlatforms(environment, platforms).map((platform) =>
      attempt(`Settings for ${platform.name}`, () => platform.diagnose(environment)),
    );
    return (await Promise.all(checks)).flat();
  });
  return [...(await own), ...theirs];
}

/** A UserError says what is wrong and then, in its later sentences, what to do. */
async function attempt(
  subject: string,
  check: () => Promise<Finding[]>,
  otherwise?: string,
): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const [detail, ...advice] = error.message.split(/(?<=\.) /);
    const fix = otherwise ?? (advice.join(' ') || `Correct it in ${ENV_FILE} or the environment.`);
    return [{ subject, detail: otherwise ? error.message : detail, fix }];
  }
}

function checkEnvFile(): Finding[] {
  if (!existsSync(ENV_FILE) || process.platform === 'win32') return [];
  if ((statSync(ENV_FILE).mode & OPEN_TO_OTHERS) === 0) return [];
  return [{ subject: ENV_FILE, detail: `loaded; others can read it (chmod 600 ${ENV_FILE})` }];
}

async function checkModels(settings: Settings): Promise<Finding[]> {
  const checks = [...installedModels(settings)].map(([name, load]) => {
    const subject = `Model ${name}`;
    const fix =
      settings.models.get(name) === name
        ? 'Build the dictionaries again with `npm run build`, or reinstall wakachi.'
        : 'Correct WAKACHI_MODELS, or make the file again with `wakachi dict build` or `wakachi hmm train`.';
    const check = async (): Promise<Finding[]> => {
      load();
      return [{ subject, detail: 'loads' }];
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
      return [{ subject: 'Store', detail: `${database} will be made at the first start` }];
    };
    return attempt(
      'Store',
      check,
      'Set WAKACHI_DATABASE to a file in a folder that you can write.',
    );
  }
  await (await openStore({ database, secret })).close();
  // The URL may hold a password.
  const name = isPostgres(database) ? 'PostgreSQL' : database;
  return [{ subject: 'Store', detail: `${name} opens with WAKACHI_SECRET` }];
}

function requireWritable(folder: string): void {
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw explainFileError(folder, error);
  }
}
