import type { Wording } from '../support/wording.js';
import type { Command, Option } from './command.js';
import type { CommandNames } from './command-names.js';
import { findCommand } from './find-command.js';
import type { Catalogue } from './platform.js';
import type { Block, Button, Reply } from './reply.js';
import { lastWord, messageActions, type SlashCommand, slashCommands } from './slash-commands.js';
import { choicesOf, defaultOf, excerpt, typedOptions } from './values.js';
import * as wording from './wording/help.js';

/** Help, written for one member from the commands' declarations. */
export class Guide {
  private readonly tops: readonly SlashCommand[];

  constructor(
    private readonly catalogue: Catalogue,
    private readonly names: CommandNames,
  ) {
    this.tops = slashCommands(catalogue).filter(({ name }) => name !== 'help');
  }

  /** Help on a command or a group, named in either language. Without one, the overview. */
  about(topic = ''): Reply {
    const { command, group } = findCommand(this.catalogue, topic.replace(/^[/／]/, ''));
    if (command) return { blocks: this.usage(command) };
    const top = this.tops.find(({ name }) => name === group?.name);
    if (top) return { blocks: [...this.listing(top), this.moreHelp()] };
    return topic === '' ? this.overview() : this.unknown(topic);
  }

  /** The overview fits one message on every platform, with a button for each part. */
  overview(tops = this.tops): Reply {
    const parts = tops.flatMap((top): Block[] => {
      const main = top.commands.find(({ example }) => example !== undefined);
      const members = top.commands.map((command) =>
        this.names.inJapanese ? command.japaneseName : lastWord(command),
      );
      return [
        { kind: 'heading', text: this.names.clickable(top.name) },
        this.text(top.description),
        ...this.notes(this.example(main), top.isGroup && wording.members(members)),
      ];
    });
    const buttons = tops.map(
      ({ name }): Button => ({
        label: this.names.plain(name),
        command: 'help',
        values: { command: name },
      }),
    );
    return { blocks: [this.text(wording.introduction), ...parts, this.moreHelp()], buttons };
  }

  /** The overview, after a button for each thing that can be done with a message's text. */
  greeting(text: string): Reply {
    const { blocks, buttons = [] } = this.overview();
    const actions = messageActions(this.catalogue).map(
      ({ command, title }): Button => ({
        label: title[this.names.locale],
        command: command.name,
        values: { text },
      }),
    );
    return { blocks, buttons: text.trim() === '' ? buttons : [...actions, ...buttons] };
  }

  /** What there is instead of a command that does not exist, in its group if it named one. */
  unknown(typed: string, group?: string): Reply {
    const tops = this.tops.filter(({ name }) => group === undefined || name === group);
    const { blocks, buttons } = this.overview(tops);
    return {
      blocks: [this.text(wording.unknownCommand(excerpt(typed))), ...blocks.slice(1)],
      buttons,
    };
  }

  /** Every command, for a page with no limit of length and no buttons. */
  everything(): Block[] {
    const parts = this.tops.flatMap((top) => this.listing(top));
    return [this.text(wording.introduction), ...parts, this.moreHelp()];
  }

  /** What help can be asked about. */
  topics(): string[] {
    const names = this.tops.flatMap((top) => [top, ...top.commands].map(({ name }) => name));
    return [...new Set(names)].map((name) => this.names.plain(name).slice(1));
  }

  usage(command: Command): Block[] {
    const { names } = this;
    const options = typedOptions(command, { withFiles: !names.areTyped });
    const bare = names.areTyped ? options.filter(([, option]) => option.positional) : [];
    const usage = bare.map(([name, option]) => (option.required ? ` ${name}` : ` [${name}]`));
    const hasNamedAndText = bare.length < options.length && bare.some(([name]) => name === 'text');
    return [
      { kind: 'heading', text: names.clickable(command.name, usage.join('')) },
      this.text(command.description),
      ...this.notes(this.example(command), command.requires && wording.audience[command.requires]),
      ...options.flatMap(([name, option]): Block[] => [
        this.text(
          wording.option(this.label(name, option.japaneseName), this.described(command, option)),
        ),
        ...this.notes(this.facts(option)),
      ]),
      ...this.notes(hasNamedAndText && wording.optionsFirst),
    ];
  }

  private listing(top: SlashCommand): Block[] {
    const { names } = this;
    // After a group's name, a Japanese member may type the Japanese name too.
    const hasAlias = top.isGroup && names.areTyped && names.locale === 'ja';
    const title = ({ name, japaneseName }: Command): string =>
      names.clickable(name) + (hasAlias ? `（${japaneseName}）` : '');
    const entries = top.commands.flatMap((command) => [
      this.text(wording.entry(title(command), command.description)),
      ...this.notes(this.example(command)),
    ]);
    return [{ kind: 'heading', text: names.plain(top.name) }, ...entries];
  }

  private described(command: Command, { description }: Option): string {
    return this.names.inPhrase(description[this.names.locale], { command, values: {} });
  }

  /** The values that an option takes, and its default. */
  private facts(option: Option): Wording | undefined {
    const choices = choicesOf(option, this.catalogue.models);
    const fallback = defaultOf(option);
    const shown = (value: string): string => this.label(value, choices?.[value] ?? value);
    const range =
      option.type === 'integer'
        ? option.max < Number.MAX_SAFE_INTEGER && `${option.min}–${option.max}`
        : choices &&
          Object.keys(choices)
            .map(shown)
            .join(this.names.locale === 'ja' ? '、' : ', ');
    return range
      ? wording.range(range, fallback === undefined ? undefined : shown(`${fallback}`))
      : undefined;
  }

  /** Where commands are typed, a Japanese reader is shown both names, since either will do. */
  private label(english: string, japanese: string): string {
    if (this.names.locale === 'en' || english === japanese) return english;
    return this.names.areTyped ? `${japanese}（${english}）` : japanese;
  }

  private example(command: Command | undefined): Wording | undefined {
    const line = command && this.names.example(command);
    return line ? wording.example(line) : undefined;
  }

  private moreHelp(): Block {
    const { names } = this;
    const phrase = names.areTyped ? wording.moreHelp : wording.moreHelpInMenu;
    return { kind: 'note', text: names.inPhrase(phrase[names.locale]) };
  }

  private text(phrase: Wording): Block {
    return { kind: 'text', text: phrase[this.names.locale] };
  }

  private notes(...phrases: (Wording | false | undefined)[]): Block[] {
    const lines = phrases.flatMap((phrase) => (phrase ? [phrase[this.names.locale]] : []));
    return lines.length > 0 ? [{ kind: 'note', text: lines.join('\n') }] : [];
  }
}
