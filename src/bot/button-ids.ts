import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import type { Command } from './command.js';
import type { Button, Values } from './reply.js';
import { defaultOf } from './values.js';

const HELD_MS = 12 * 60 * 60 * 1000;
const HELD_CHARACTERS = 8_000_000;
const ENTRY_OVERHEAD = 200;

/** `[slot, command, values, flags@asker, page?, held?]` */
const INLINE_ID = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([
    v.unknown(),
    v.string(),
    v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
    v.string(),
    v.optional(v.pipe(v.number(), v.integer())),
    v.optional(v.string()),
  ]),
);

/** The call that a button makes. */
export interface Press extends Omit<Button, 'label' | 'danger'> {
  /** The page asked for, from 0. */
  readonly page?: number;
  /** The key of the pages being turned, while they are held. */
  readonly held?: string;
  /** The command must not run again, so the press expires with the held pages. */
  readonly heldOnly?: boolean;
  /** The mark of the member whom the message was made for. */
  readonly asker?: string;
}

export type LabelledPress = Button & Press;

/**
 * A press that fits in the platform's id is written there, so that it outlives a restart and any
 * process can answer it. A longer one is held in memory for a while, and is never stored.
 */
export class ButtonIds {
  private readonly held = new LRUCache<string, string>({
    ttl: HELD_MS,
    ttlAutopurge: true,
    maxSize: HELD_CHARACTERS,
    sizeCalculation: (press) => press.length + ENTRY_OVERHEAD,
  });

  constructor(private readonly commands: readonly Command[]) {}

  /** `slot` is the button's place in its message, where no two ids may be the same. */
  idOf(press: Press, slot: number, maxLength: number): string {
    const { command, page, held } = press;
    const flags = [
      press.replaces && 'r',
      press.redraws && 'd',
      press.private && 'p',
      press.heldOnly && 'h',
      press.asker && `@${press.asker}`,
    ]
      .filter(Boolean)
      .join('');
    const paging = page === undefined ? [] : [page, held ?? ''];
    const inline = JSON.stringify([slot, command, this.withoutDefaults(press), flags, ...paging]);
    if (inline.length <= maxLength) return inline;
    const id = randomUUID();
    this.held.set(id, inline);
    return id;
  }

  /** Undefined for an id that has expired, or that this version did not write. */
  pressOf(id: string): Press | undefined {
    const parsed = v.safeParse(INLINE_ID, this.held.get(id) ?? id);
    if (!parsed.success) return undefined;
    const [, command, values, marks, page, held] = parsed.output;
    const [flags, asker] = marks.split('@');
    return {
      command,
      values,
      replaces: flags.includes('r'),
      redraws: flags.includes('d'),
      asker,
      private: flags.includes('p'),
      page,
      held,
      heldOnly: flags.includes('h'),
    };
  }

  private withoutDefaults({ command, values }: Press): Values {
    const options = this.commands.find(({ name }) => name === command)?.options ?? {};
    return Object.fromEntries(
      Object.entries(values).filter(([name, value]) => value !== defaultOf(options[name])),
    );
  }
}
