import type { Wording } from '../../support/wording.js';

export const missing = (name: string): Wording => ({
  ja: `${name} を指定してください。`,
  en: `${name} is required.`,
});

export const unknownOption = (name: string, known: readonly string[]): Wording => ({
  ja: `「${name}」というオプションはありません。使えるオプション: ${known.join(', ') || 'なし'}`,
  en: `There is no option "${name}". Options: ${known.join(', ') || 'none'}`,
});

export const leftOver = (words: string, known: readonly string[]): Wording => ({
  ja: `「${words}」の意味がわかりませんでした。使えるオプション: ${known.join(', ') || 'なし'}`,
  en: `I could not place "${words}". Options: ${known.join(', ') || 'none'}`,
});

export function outOfRange(name: string, min: number, max: number, given: string): Wording {
  const isOpen = max === Number.MAX_SAFE_INTEGER && !(Number(given) > max);
  return {
    ja: `${name} は ${min} ${isOpen ? '以上' : `から ${max} まで`}の整数で指定してください（「${given}」は使えません）。`,
    en: `${name} must be a whole number from ${min} ${isOpen ? 'up' : `to ${max}`}, not "${given}".`,
  };
}

export const notAChoice = (name: string, choices: readonly string[], given: string): Wording => ({
  ja: `${name} は ${choices.join(', ')} から選んでください（「${given}」は使えません）。`,
  en: `${name} must be one of ${choices.join(', ')}, not "${given}".`,
});

export const tooLong = (name: string, maxLength: number, length: number): Wording => ({
  ja: `${name} が長すぎます（${length} 文字）。${maxLength} 文字までにしてください。`,
  en: `${name} is too long: ${length} characters, where the limit is ${maxLength}.`,
});

export const notAMember = (name: string, given: string): Wording => ({
  ja: `${name} はメンバーをメンションで指定してください（「${given}」は使えません）。`,
  en: `${name} must mention a member, not "${given}".`,
});
