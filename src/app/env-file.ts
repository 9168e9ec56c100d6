import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Dotenv from 'dotenv';
import { readText } from '../files/text.js';

export const ENV_FILE = '.env';

/** Adds the settings of `.env` to the environment, whose own values win. */
export function loadEnvFile(): void {
  if (!existsSync(ENV_FILE)) return;
  const { parse, populate }: typeof Dotenv = createRequire(import.meta.url)('dotenv');
  populate(process.env, parse(readText(ENV_FILE)));
}
