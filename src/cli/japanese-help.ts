/** Commander's own words in Japanese. It has no setting for a language, so its text is rewritten. */
import { type Command as Cli, Help } from 'commander';
import { displayWidth } from '../platforms/text-table.js';

type Phrases = readonly (readonly [RegExp, string])[];

const TITLES: Readonly<Record<string, string>> = {
  'Usage:': '使い方:',
  'Arguments:': '引数:',
  'Options:': 'オプション:',
  'Commands:': 'コマンド:',
};

const DESCRIPTIONS: Phrases = [
  [/^display help for command$/, '使い方を表示します'],
  [/^output the version number$/, 'バージョンを表示します'],
  [/ \(choices: (.*), default: (.*)\)$/, '（$1 のどれか。既定は $2）'],
  [/ \(default: (.*)\)$/, '（既定は $1）'],
  [/"/g, ''],
];

const ERRORS: Phrases = [
  [/^error: unknown command '(.*)'/s, '「$1」というコマンドはありません。'],
  [/^error: unknown option '(.*)'/s, '$1 というオプションはありません。'],
  [/^error: missing required argument '(.*)'/, '引数 <$1> を指定してください。'],
  [/^error: option '(.*)' argument missing/, '$1 の値を指定してください。'],
  [/^error: required option '(.*)' not specified/, '$1 を指定してください。'],
  [/^error: option '(.*?)' argument '(.*)' is invalid\. /s, '$1 に「$2」は指定できません。'],
  [/^error: option '(.*)' cannot be used with option '(.*)'/, '$1 と $2 は同時に指定できません。'],
  [
    /^error: too many arguments.*Expected (\d+) arguments? but got (\d+)\./,
    '引数が多すぎます。指定できるのは $1 個ですが、$2 個あります。',
  ],
  [/Allowed choices are (.*)\.$/m, '$1 のどれかにしてください。'],
  [/\n\(Did you mean (?:one of )?(.*)\?\)$/m, 'もしかして: $1'],
];

/** A line may break between any two of these: never inside an ASCII word, nor before 、 or ー. */
const UNBREAKABLE = /\s*[（「]?(?:[!-~]+|[ァ-ー]+|\S)[、。）」]*/gu;

const rewrite = (text: string, phrases: Phrases): string =>
  phrases.reduce((result, [english, japanese]) => result.replace(english, japanese), text);

class JapaneseHelp extends Help {
  override displayWidth = displayWidth;
  override minWidthToWrap = 20;

  override styleTitle(title: string): string {
    return TITLES[title] ?? title;
  }

  override styleDescriptionText(text: string): string {
    return rewrite(text, DESCRIPTIONS);
  }

  override styleUsage(usage: string): string {
    return usage.replace('[options]', '[オプション]').replace('[command]', '[コマンド]');
  }

  override subcommandTerm(cli: Cli): string {
    return this.styleUsage(super.subcommandTerm(cli));
  }

  override boxWrap(text: string, width: number): string {
    const lines = [''];
    for (const piece of text.match(UNBREAKABLE) ?? []) {
      if (displayWidth(lines.at(-1) + piece) > width) lines.push(piece.trimStart());
      else lines[lines.length - 1] += piece;
    }
    return lines.join('\n');
  }
}

export function formatHelp(cli: Cli, { helpWidth }: Help): string {
  const help = Object.assign(new JapaneseHelp(), { helpWidth });
  return help.formatHelp(cli, help);
}

export function formatError(text: string): string {
  return `wakachi: ${rewrite(text, ERRORS)}使い方は --help で確認できます。\n`;
}
