import type { Wording } from '../../support/wording.js';

/** Either name may be typed, so a Japanese reader is given both. */
export const bothNames = (english: string, japanese: string): Wording => ({
  ja: japanese === english ? english : `${japanese}（${english}）`,
  en: english,
});

const listed = (names: readonly Wording[]): Wording => ({
  ja: names.map(({ ja }) => ja).join('、') || 'なし',
  en: names.map(({ en }) => en).join(', ') || 'none',
});

export const missing = (name: Wording): Wording => ({
  ja: `${name.ja}を指定してください。`,
  en: `${name.en} is required.`,
});

export const unknownOption = (name: string, known: readonly Wording[]): Wording => ({
  ja: `「${name}」というオプションはありません。使えるオプション: ${listed(known).ja}`,
  en: `There is no option "${name}". Options: ${listed(known).en}`,
});

export const leftOver = (words: string, known: readonly Wording[]): Wording => ({
  ja: `「${words}」の意味がわかりませんでした。使えるオプション: ${listed(known).ja}`,
  en: `I could not place "${words}". Options: ${listed(known).en}`,
});

export function outOfRange(name: Wording, min: number, max: number, given: string): Wording {
  const isOpen = max === Number.MAX_SAFE_INTEGER && !(Number(given) > max);
  return {
    ja: `${name.ja}は ${min} ${isOpen ? '以上' : `から ${max} まで`}の整数で指定してください（「${given}」は使えません）。`,
    en: `${name.en} must be a whole number from ${min} ${isOpen ? 'up' : `to ${max}`}, not "${given}".`,
  };
}

export const notAChoice = (name: Wording, choices: readonly Wording[], given: string): Wording => ({
  ja: `${name.ja}は ${listed(choices).ja} から選んでください（「${given}」は使えません）。`,
  en: `${name.en} must be one of ${listed(choices).en}, not "${given}".`,
});

export const tooLong = (name: Wording, maxLength: number, length: number): Wording => ({
  ja: `${name.ja}が長すぎます（${length} 文字）。${maxLength} 文字までにしてください。`,
  en: `${name.en} is too long: ${length} characters, where the limit is ${maxLength}.`,
});

export const notAMember = (name: Wording, given: string): Wording => ({
  ja: `${name.ja}はメンバーをメンションで指定してください（「${given}」は使えません）。`,
  en: `${name.en} must mention a member, not "${given}".`,
});
