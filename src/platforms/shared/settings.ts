import type { Environment } from '../../bot/platform.js';
import { UserError } from '../../support/errors.js';

/** A blank setting is an absent one. */
export function textSetting(environment: Environment, name: string): string | undefined {
  return environment[name]?.trim() || undefined;
}

/** A token travels in a header, where a stray character would fail with no word of the cause. */
export function tokenSetting(environment: Environment, name: string): string | undefined {
  const token = textSetting(environment, name);
  if (token !== undefined && /[^ -~]/.test(token)) {
    throw new UserError({
      ja: `${name} に、トークンには使われない文字（全角文字など）が入っています。トークンをコピーし直してください。`,
      en: `${name} holds a character that no token has. Copy the token again.`,
    });
  }
  return token;
}

export function integerSetting(
  environment: Environment,
  name: string,
  { min, max }: { min: number; max: number },
): number | undefined {
  const text = textSetting(environment, name);
  if (text === undefined) return undefined;
  const value = Number(text);
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new UserError({
      ja: `${name} は、${min} から ${max} までの整数（半角）にしてください。`,
      en: `${name} must be a whole number from ${min} to ${max}.`,
    });
  }
  return value;
}

/** Without its trailing slash. */
export function urlSetting(environment: Environment, name: string): string | undefined {
  const text = textSetting(environment, name);
  if (text !== undefined && !(/^https?:\/\//i.test(text) && URL.canParse(text))) {
    throw new UserError({
      ja: `${name} は、http:// か https:// で始まるアドレスにしてください。`,
      en: `${name} must be an address that starts with http:// or https://.`,
    });
  }
  return text?.replace(/\/+$/, '');
}
