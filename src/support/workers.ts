import { parentPort, Worker, type WorkerOptions } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { packageFile } from './files/package.js';

/** The thread ended before it answered. If it crashed, `cause` is the error. */
export class WorkerStopped extends Error {
  override name = 'WorkerStopped';
}

interface Options extends WorkerOptions {
  /** An idle thread does not keep the process alive, so it need not be ended. */
  readonly unrefWhenIdle?: boolean;
}

/** For a thread whose objects die young. By default it keeps up to 48 MB for new ones. */
export const SMALL_NURSERY = { maxYoungGenerationSizeMb: 6 };

type Functions = Record<string, (...args: never[]) => unknown>;

/** Calls the functions that a thread serves. The thread starts on demand, and again if it dies. */
export class WorkerClient<Remote extends Functions> {
  private thread?: { worker: Worker; rpc: BirpcReturn<Functions> };
  private callsInFlight = 0;
  private ended = false;

  /** `script` is a path from the package's root. */
  constructor(
    private readonly script: string,
    private readonly options: Options,
  ) {}

  async call<Name extends keyof Remote & string>(
    name: Name,
    ...args: Parameters<Remote[Name]>
  ): Promise<Awaited<ReturnType<Remote[Name]>>> {
    if (this.ended) throw new WorkerStopped();
    this.thread ??= this.start();
    const { worker, rpc } = this.thread;
    this.callsInFlight++;
    worker.ref();
    try {
      return (await rpc.$call(name, ...args)) as Awaited<ReturnType<Remote[Name]>>;
    } finally {
      if (--this.callsInFlight === 0 && this.options.unrefWhenIdle) worker.unref();
    }
  }

  async end(): Promise<void> {
    this.ended = true;
    await this.thread?.worker.terminate();
  }

  private start(): { worker: Worker; rpc: BirpcReturn<Functions> } {
    const worker = new Worker(packageFile(this.script), { execArgv: [], ...this.options });
    const rpc = createBirpc<Functions>(
      {},
      {
        post: batched(worker),
        on: (receive) => worker.on('message', receive),
        timeout: -1,
      },
    );
    let cause: unknown;
    worker.on('error', (error) => {
      cause = error;
    });
    worker.on('exit', () => {
      this.thread = undefined;
      rpc.$rejectPendingCalls(({ reject }) => reject(new WorkerStopped(undefined, { cause })));
    });
    return { worker, rpc };
  }
}

/** Waking a thread costs more than most calls do, so calls made together are posted together. */
function batched(worker: Worker): (call: unknown) => Promise<void> {
  const calls: unknown[] = [];
  let posted: Promise<void>;
  return (call) => {
    if (calls.push(call) === 1) {
      posted = new Promise(process.nextTick).then(() => worker.postMessage(calls.splice(0)));
    }
    return posted;
  };
}

const handedOver = new WeakMap<object, ArrayBuffer[]>();

/** In a worker thread: has this memory moved with an answer, and not copied. */
export function handOver(answer: object, memory: ArrayBuffer[]): void {
  handedOver.set(answer, memory);
}

/** In a worker thread: answers the calls of its WorkerClient. */
export function serveCalls(functions: Functions): void {
  createBirpc(functions, {
    post: (answer) => parentPort?.postMessage(answer, handedOver.get(answer.r)),
    on: (receive) =>
      parentPort?.on('message', (calls: unknown[]) => {
        for (const call of calls) receive(call);
      }),
  });
}
