import type { TestContext } from 'vitest';
import type { Call } from '../../../src/bot/call.js';
import { defineCommand } from '../../../src/bot/command.js';
import type { Answer, Bot, Environment, Link } from '../../../src/bot/platform.js';
import type { Block, Message } from '../../../src/bot/reply.js';
import type { ChatEvent } from '../../../src/history/source.js';
import { discord } from '../../../src/platforms/discord/index.js';
import { slack } from '../../../src/platforms/slack/index.js';
import type { StandIn } from '../../stand-ins/stand-in.js';
import { expectGoodConduct, stage } from './stage.js';

export const adapters = { discord, slack };

const description = { ja: '試験', en: 'A test' };
const tag = defineCommand({
  name: 'tag',
  japaneseName: '解析',
  description,
  anywhere: true,
  messageAction: { ja: '解析する', en: 'Analyse' },
  options: {
    text: { type: 'text', japaneseName: '文章', description, maxLength: 9000, positional: true },
  },
  run: async () => ({ blocks: [] }),
});

export const saying = (text: string, rest: Partial<Message> = {}, ...more: Block[]): Message => ({
  blocks: [{ kind: 'text', text }, ...more],
  buttons: [],
  ...rest,
});

/** A bot whose answers a test dictates, to try an adapter with timings that no command has. */
export class ScriptedBot implements Bot {
  readonly commands = [tag];
  readonly groups = [];
  readonly models = [];
  readonly locale = 'en';
  readonly calls: Call[] = [];
  readonly events: ChatEvent[] = [];
  readonly heard: Parameters<Bot['chat']>[0][] = [];
  link!: Link;
  next: Answer = { private: false, replaces: false, message: Promise.resolve(saying('はい')) };

  willAnswer(message: Message | Promise<Message>, traits: Partial<Answer> = {}) {
    this.next = { private: false, replaces: false, message: Promise.resolve(message), ...traits };
  }

  attach(link: Link) {
    this.link = link;
  }

  answer(call: Call) {
    this.calls.push(call);
    // Like the real bot, it marks the message of every private answer.
    if (!call.onPrivateMessage && !this.next.private) return this.next;
    const message = this.next.message.then((given) => ({ ...given, private: true }));
    return { ...this.next, private: true, message };
  }

  async observe(_: string, event: ChatEvent) {
    this.events.push(event);
  }

  async chat(heard: Parameters<Bot['chat']>[0]) {
    this.heard.push(heard);
    return heard.message.addressed ? saying('呼んだ？') : undefined;
  }
}

/** Connects a scripted bot for the length of one test, and checks its conduct afterwards. */
export async function scripted<Chat extends StandIn>(
  { onTestFinished }: TestContext,
  chat: Chat,
  settings: Environment = {},
) {
  const scene = stage(chat);
  const room = chat.addChannel();
  const bot = new ScriptedBot();
  const connection = await adapters[chat.name].connect(
    { ...chat.env, ...settings },
    bot,
    scene.log,
  );
  onTestFinished(async () => {
    await connection.close();
    await chat.close();
    expectGoodConduct(scene);
  });
  const place = { server: chat.server, channel: room.id };
  return { ...scene, room, place, bot, connection };
}
