import type { Locale } from '../support/wording.js';
import type { Command } from './command.js';
import type { Catalogue, Link } from './platform.js';
import type { Values } from './reply.js';
import { parseTyped } from './typed-line.js';
import { choiceNamed } from './values.js';

/** `/markov share on`, `/ngram unit:word`, or an option with no command before it. */
const REFERENCE = /(?<![\w/])\/[a-z]+\b(?: [a-z]+\b(?::\w*)?)*|(?<![\w:/<-])[a-z]+:(?!\/)\w*/g;

/** Writes commands as one member sees them. Our phrases name them in English: `/markov learn`. */
export class CommandNames {
  /** Only a menu translates. Whoever types a command starts with its English name. */
  readonly inJapanese: boolean;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly link: Pick<Link, 'commandPrefix' | 'menu'>,
    readonly locale: Locale,
  ) {
    this.inJapanese = locale === 'ja' && link.menu !== undefined;
  }

  get areTyped(): boolean {
    return this.link.menu === undefined;
  }

  /** The name of a command or a group, with its slash. */
  plain(name: string): string {
    if (!this.inJapanese) return this.link.commandPrefix + name;
    const { groups, commands } = this.catalogue;
    const words = [groups.find((it) => name.startsWith(`${it.name} `))];
    words.push([...commands, ...groups].find((it) => it.name === name));
    return `/${words.flatMap((it) => it?.japaneseName ?? []).join(' ')}`;
  }

  /** A mention always shows the English name, so it follows a Japanese one in brackets. */
  clickable(name: string, options = ''): string {
    const mention = this.link.menu?.mention(name);
    if (mention === undefined) return this.plain(name) + options;
    return this.inJapanese ? `${this.plain(name)}${options}（${mention}）` : mention + options;
  }

  /** The command's example. A menu has no bare values, so there each has its option's name. */
  example(command: Command): string | undefined {
    const { name, example } = command;
    if (example === undefined) return undefined;
    const values = Object.entries(parseTyped(command, example));
    const options = this.areTyped
      ? [example]
      : values.map(([option, value]) => this.option(command, option, String(value)));
    return [this.plain(name), ...options].join(' ');
  }

  /** `running` is the call being answered. What its member typed is left as it is. */
  inPhrase(phrase: string, running?: { command: Command; values: Values }): string {
    const typed = Object.values(running?.values ?? {}).join('\n');
    let subject = running?.command;
    const renamed = phrase.replace(REFERENCE, (reference) => {
      if (typed.includes(reference)) return reference;
      if (!reference.startsWith('/')) return subject ? this.word(subject, reference) : reference;
      const words = reference.slice(1).split(' ');
      const command = this.catalogue.commands.find(
        ({ name, buttonOnly }) => !buttonOnly && `${reference} `.startsWith(`/${name} `),
      );
      if (command) {
        subject = command;
        const rest = words.slice(command.name.split(' ').length);
        return this.clickable(
          command.name,
          rest.map((it) => ` ${this.word(command, it)}`).join(''),
        );
      }
      const isGroup = this.catalogue.groups.some(({ name }) => name === words[0]);
      return isGroup ? [this.plain(words[0]), ...words.slice(1)].join(' ') : reference;
    });
    // A full-width bracket brings its own space.
    return this.inJapanese && renamed !== phrase
      ? renamed.replace(/） (?=[ぁ-ん])/g, '）')
      : renamed;
  }

  /** `form:haiku`, or a bare choice such as `off`. Any other word stays as it is. */
  private word(command: Command, word: string): string {
    if (!this.inJapanese) return word;
    const [name, value] = word.split(':');
    if (value !== undefined) {
      return Object.hasOwn(command.options, name) ? this.option(command, name, value) : word;
    }
    const owner = Object.entries(command.options).find(([, option]) => choiceNamed(option, word));
    return owner ? this.option(command, owner[0], word) : word;
  }

  private option(command: Command, name: string, value: string): string {
    if (!this.inJapanese) return `${name}:${value}`;
    const option = command.options[name];
    const choice = option.type === 'choice' && option.choices[choiceNamed(option, value) ?? ''];
    return `${option.japaneseName}:${choice || value}`;
  }
}
