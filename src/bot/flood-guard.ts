import { setImmediate as nextTurn } from 'node:timers/promises';
import { UserError } from '../support/errors.js';
import { flooding } from './wording/bot.js';

/** How many of one member's commands run at once: a light one need not wait for a heavy one. */
const MAX_RUNNING = 2;
/** Work that takes longer is heavy. Only heavy work counts against a member. */
const HEAVY_MS = 20;
/** A member who exceeds both of these without a pause may queue only a few more commands. */
const BUDGET = { ms: 1000, commands: 2 };
/** The same limit applies while all of their running commands have taken this long. */
const OVERDUE_MS = 1500;
const QUEUE_OVER_BUDGET = 4;
const MAX_QUEUE = 1000;

/** Awaits shared work, such as loading a channel, without counting its time against the member. */
export type Uncounted = <Result>(shared: Promise<Result>) => Promise<Result>;

interface Queue {
  running: number;
  overdue: number;
  spent: { ms: number; commands: number };
  readonly waiting: { start(): void; refuse(error: UserError): void }[];
}

/**
 * Gives each member a queue of their own, so that their commands wait for each other and nobody
 * else's do. It counts time and not calls, so light commands are served however fast they come.
 */
export class FloodGuard {
  private readonly queues = new Map<string, Queue>();

  constructor(private readonly now = (): number => performance.now()) {}

  async run<Result>(
    member: string,
    work: (uncounted: Uncounted) => Promise<Result>,
  ): Promise<Result> {
    let leave: (() => void) | undefined = await this.enter(member);
    let finished = false;
    const uncounted: Uncounted = async (shared) => {
      if (!leave || finished) return shared;
      leave();
      leave = undefined;
      const result = await shared;
      leave = await this.enter(member);
      if (finished) leave();
      return result;
    };
    try {
      return await work(uncounted);
    } finally {
      finished = true;
      leave?.();
    }
  }

  private async enter(member: string): Promise<() => void> {
    const queue = this.queues.get(member) ?? {
      running: 0,
      overdue: 0,
      spent: { ms: 0, commands: 0 },
      waiting: [],
    };
    this.queues.set(member, queue);
    if (queue.running < MAX_RUNNING) queue.running++;
    else {
      await new Promise<void>((start, refuse) => {
        queue.waiting.push({ start, refuse });
        trim(queue);
      });
      // Sockets, and so other members, are served between one command and the next.
      await nextTurn();
    }
    const startedAt = this.now();
    let isOverdue = false;
    const timer = setTimeout(() => {
      isOverdue = true;
      queue.overdue++;
      trim(queue);
    }, OVERDUE_MS);
    return () => {
      clearTimeout(timer);
      if (isOverdue) queue.overdue--;
      const elapsed = this.now() - startedAt;
      if (elapsed > HEAVY_MS) {
        queue.spent.ms += elapsed;
        queue.spent.commands++;
      }
      trim(queue);
      const next = queue.waiting.shift();
      if (next) next.start();
      else if (--queue.running === 0) this.queues.delete(member);
      // The count restarts once the queue is empty.
      if (!next) queue.spent = { ms: 0, commands: 0 };
    };
  }
}

function trim({ waiting, spent, overdue }: Queue): void {
  const isOver =
    overdue === MAX_RUNNING || (spent.ms > BUDGET.ms && spent.commands > BUDGET.commands);
  const allowed = isOver ? QUEUE_OVER_BUDGET : MAX_QUEUE;
  for (const { refuse } of waiting.splice(allowed)) refuse(new UserError(flooding));
}
