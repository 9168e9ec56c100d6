import { expect, vi } from 'vitest';
import { createLog } from '../../../src/app/log.js';
import { DiscordStandIn } from '../../stand-ins/discord/index.js';
import type { StandIn } from '../../stand-ins/stand-in.js';
import { hasSchemas, requestFaults } from './schemas.js';

/** Waits for a condition, or for assertions to pass. */
export const until = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** A stand-in with its members, and a log that can be read back. */
export function stage<Chat extends StandIn>(chat: Chat) {
  const logLines: string[] = [];
  if (chat instanceof DiscordStandIn && hasSchemas) chat.recorded = [];
  return {
    chat,
    admin: chat.addMember('admin', { role: 'admin' }),
    manager: chat.addMember('manager', { role: 'manager' }),
    alice: chat.addMember('alice'),
    bob: chat.addMember('bob'),
    log: createLog('debug', { write: (line) => logLines.push(line) }),
    logLines,
  };
}

/** What must hold whatever a test did. Every test's text is Japanese, and no log line of ours is. */
export function expectGoodConduct({ chat, logLines }: ReturnType<typeof stage>) {
  expect(chat.pings).toEqual([]);
  expect(chat.violations).toEqual([]);
  if (chat instanceof DiscordStandIn)
    expect(chat.recorded?.flatMap(requestFaults) ?? []).toEqual([]);
  const tokens = Object.entries(chat.env).filter(([name]) => /TOKEN|SECRET/.test(name));
  const leaks = (line: string) =>
    /[ぁ-ヿ一-鿿]/.test(line) || tokens.some(([, token]) => line.includes(token));
  expect(logLines.filter(leaks)).toEqual([]);
}
