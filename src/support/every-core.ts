import { fstatSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { WorkerClient } from './workers.js';

/** Past this many, the thread that reads the input cannot keep up. */
const MAX_WORKERS = 5;
/** A thread takes about as long to start as this many characters take to analyse. */
const CHARACTERS_PER_WORKER = 600_000;
const BYTES_PER_CHARACTER = 3;
/** Smaller jobs come from someone who waits for each answer. Larger ones are not worth holding. */
const MIN_JOB = 2000;
const MAX_JOB = 200_000;
/** Enough to keep a worker busy while this thread does a job itself. */
const JOBS_PER_WORKER = 3;
const MAX_RESULTS_WAITING = 32;

/** What a worker's script serves. `prepare` is called once, before any job. */
export type JobRunner<Setup, Job, Result> = {
  prepare(setup: Setup): Promise<void>;
  run(job: Job): Result;
};

interface Plan<Setup, Job, Result> {
  /** From the package's root. Without it, this thread does everything. */
  readonly script: string | undefined;
  readonly setup: Setup;
  /** The path that the jobs are read from, or undefined for standard input. */
  readonly input: string | undefined;
  /** Does a job on this thread while earlier ones are still out. */
  run(job: Job): Result;
  /** Takes each result, in the order of the jobs. */
  take(result: Result): Promise<void> | void;
  /** Does a job whose turn has come, which need not hold its result. */
  runAndTake(job: Job): Promise<void> | void;
}

/** Shares jobs of text among this thread and workers. A small input starts no worker. */
export class EveryCore<Setup, Job, Result> {
  private readonly workers: {
    client: WorkerClient<JobRunner<Setup, Job, Result>>;
    jobs: number;
  }[] = [];
  private readonly maxWorkers = Math.min(MAX_WORKERS, availableParallelism() - 1);
  /** Each resolves when its result, and every earlier one, has been taken. */
  private readonly waiting: Promise<void>[] = [];
  private characters = 0;

  constructor(private readonly plan: Plan<Setup, Job, Result>) {
    this.grow(charactersIn(plan.input));
  }

  /** Resolves when there is room for another job. */
  async add(job: Job, characters: number): Promise<void> {
    const isShared = characters >= MIN_JOB && characters <= MAX_JOB;
    if (isShared) {
      this.characters += characters;
      this.grow(this.characters);
    }
    const worker = this.workers.find(({ jobs }) => jobs < JOBS_PER_WORKER);
    if (isShared && worker) {
      worker.jobs++;
      const result = worker.client.call('run', job).finally(() => worker.jobs--);
      this.enqueue(result as Promise<Result>);
    } else if (isShared && this.waiting.length > 0) {
      this.enqueue(Promise.resolve(this.plan.run(job)));
    } else {
      await this.drain();
      await this.plan.runAndTake(job);
    }
    if (this.waiting.length > MAX_RESULTS_WAITING) await this.waiting.shift();
  }

  /** Takes the results that are still out, and ends the workers. */
  async close(): Promise<void> {
    try {
      await this.drain();
    } finally {
      // Nothing need wait for them to be gone.
      for (const { client } of this.workers) void client.end();
    }
  }

  private async drain(): Promise<void> {
    await this.waiting.at(-1);
    this.waiting.length = 0;
  }

  private enqueue(result: Promise<Result>): void {
    const taken = Promise.all([result, this.waiting.at(-1)]).then(([it]) => this.plan.take(it));
    // A failure is met by whoever waits next.
    taken.catch(() => {});
    this.waiting.push(taken);
  }

  /** Starts the workers that so much text is worth. */
  private grow(characters: number): void {
    const { script } = this.plan;
    const wanted = Math.min(this.maxWorkers, Math.floor(characters / CHARACTERS_PER_WORKER));
    while (script && this.workers.length < wanted) this.start(script);
  }

  private start(script: string): void {
    const client = new WorkerClient<JobRunner<Setup, Job, Result>>(script, {});
    // It counts as full until it is ready, and for good if it cannot start.
    const worker = { client, jobs: JOBS_PER_WORKER };
    this.workers.push(worker);
    client.call('prepare', this.plan.setup).then(
      () => {
        worker.jobs = 0;
      },
      () => {},
    );
  }
}

/** A guess from a file's size. It is 0 for a pipe, and for a file whose reader will find it at fault. */
function charactersIn(path: string | undefined): number {
  try {
    return (path === undefined ? fstatSync(0) : statSync(path)).size / BYTES_PER_CHARACTER;
  } catch {
    return 0;
  }
}
