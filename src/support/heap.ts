import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { MessageChannel, type MessagePort } from 'node:worker_threads';

/** With less room for new objects, those of a command in flight live to become old garbage. */
const NURSERY_BYTES = 16 * 10 ** 6;

/** The nursery's limit cannot be set once V8 has started, but its growth can be turned on and off. */
let growth = 1;
const setGrowth = (): void => setFlagsFromString(`--semi-space-growth-factor=${growth}`);

/**
 * For a process of ours that holds large corpora. On a machine with memory to spare, V8 lets garbage
 * reach four times what is in use, and keeps up to 48 MB for new objects.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=20');
  // On few cores, waiting for helper threads takes longer than the work that they share.
  setFlagsFromString('--no-parallel-scavenge');
  setGrowth();
  // V8 puts this flag back at some moment while a thread starts.
  process.on('worker', (worker) => {
    const timer = setInterval(setGrowth, 1).unref();
    const stop = (): void => {
      setGrowth();
      clearInterval(timer);
    };
    worker.once('online', stop).once('exit', stop);
  });
}

/** Called once nothing will keep the event loop from turning, since growth is stopped only then. */
export function letNurseryGrow(): void {
  new PerformanceObserver(() => {
    const nursery = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
    const wanted = nursery && nursery.space_size < NURSERY_BYTES ? 2 : 1;
    if (wanted === growth) return;
    growth = wanted;
    setGrowth();
  }).observe({ type: 'gc' });
}

/** V8 begins a collection when this much more memory is held outside its heap. */
const EXTERNAL_LIMIT = 65 * 2 ** 20;

/**
 * Has the collector begin now, in its usual small steps, when much has just become garbage. A buffer
 * that is never touched takes no memory, but V8 counts it.
 */
export function hurryCollector(): void {
  new ArrayBuffer(EXTERNAL_LIMIT);
}

/** The memory behind some bytes, unless they share it with others, as small Buffers do. */
export function ownMemoryOf({ buffer, byteLength }: ArrayBufferView): ArrayBuffer[] {
  const isOwn = buffer instanceof ArrayBuffer && byteLength > Buffer.poolSize;
  return isOwn && buffer.byteLength === byteLength ? [buffer] : [];
}

let closedPort: MessagePort | undefined;

/**
 * Gives large bytes back at once, and leaves them empty. The collector would let 64 MB of them
 * gather first, and the process would then keep that much for good.
 */
export function free(bytes: ArrayBufferView): void {
  if (!closedPort) {
    closedPort = new MessageChannel().port1;
    closedPort.close();
  }
  closedPort.postMessage(undefined, ownMemoryOf(bytes));
}
