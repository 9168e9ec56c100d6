import { normalize } from '../../src/corpus/normalize.js';

/** 使い方 by itself, or the bot's own. 包丁の使い方 is talk about knives. */
const HELP =
  /(?:(?<!の)|(?:^|君|きみ|あなた|お前|これ|ボット|bot|wakachi|コマンド)の)(?:使|つか)い(?:方|かた)|^\s*(?:help|ヘルプ)[\s!?。]*$/i;

/** With the words that ask for it, which are no topic. 一言一句 asks for nothing. */
const HAIKU =
  /(?:(?<!一[言字])[一1]句|俳句|川柳|五七五|haiku)を?(?:お?(?:詠|読|よ)んで|作って|お願い|どうぞ)?/gi;

/** What a message to the bot asks for, and the rest of its text. */
export function wishIn(text: string): { form: 'help' | 'haiku' | 'sentence'; text: string } {
  const even = normalize(text, 'NFKC');
  if (HELP.test(even)) return { form: 'help', text };
  const rest = even.replace(HAIKU, ' ');
  return rest === even ? { form: 'sentence', text } : { form: 'haiku', text: rest };
}
