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
import { ENV_FILE } from './env-file.js';
import { installedModels } from './models.js';
import { readSettings, requireSecret, type Settings } from './settings.js';
import { configuredPlatforms } from './start.js';

const OPEN_TO_OTHERS = 0o077;
const OUT_OF_REACH_DAYS = 30;
const DAY_MS = 86_400_000;

/** Checks all that `wakachi bot` needs. One failure hides only what depends on it. */
export async function diagnose(environment: Environment): Promise<Finding[]> {
  const own = attempt('Settings', async () => {
    const settings = readSettings(environment);
    return [
      {
        subject: 'Settings',
        detail: `valid; replies in ${settings.locale} by default; memory budget ${settings.memoryMb ?? defaultBudgetMb()} MB`,
      },
      ...checkEnvFile(),
      ...(await checkModels(settings)),
      ...(await attempt('Store', () => checkStore(settings))),
    ];
  });
  const theirs = await attempt('Tokens', async () => {
    const catalogue = { commands, groups, models: modelNames(environment) };
    const checks = configuredPlatforms(environment, platforms).map((platform) =>
      attempt(`Settings for ${platform.name}`, () => platform.diagnose(environment, catalogue)),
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
  const store = await openStore({ database, secret });
  try {
    // The URL may hold a password.
    const name = isPostgres(database) ? 'PostgreSQL' : database;
    const checkWriting = async (): Promise<Finding[]> => {
      await store.checkWritable();
      return [
        { subject: 'Store', detail: `${name} opens with WAKACHI_SECRET, and can be written` },
      ];
    };
    const fix = `Make room on the disk of ${name}, and check that this user may write to it.`;
    return [...(await attempt('Store', checkWriting, fix)), ...(await checkReach(store))];
  } finally {
    await store.close();
  }
}

/** Nothing erases a channel that the bot merely cannot see, so the operator must decide. */
async function checkReach(store: Store): Promise<Finding[]> {
  const channels = await store.listUnreachableChannels(Date.now() - OUT_OF_REACH_DAYS * DAY_MS);
  return channels.map(({ id, platform, server, since }) => ({
    subject: `Channel ${id}`,
    detail: `in ${server} on ${platform}, out of reach since ${new Date(since).toISOString().slice(0, 10)}, and still stored`,
    fix: `Let the bot read it again, or erase it with \`wakachi forget --channel ${id}\`.`,
  }));
}

function requireWritable(folder: string): void {
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw explainFileError(folder, error);
  }
}
