import {
  constants,
  type NodeGCPerformanceDetail,
  type PerformanceEntry,
  PerformanceObserver,
} from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { MessageChannel, type MessagePort } from 'node:worker_threads';

/** With less room for new objects, those of a command in flight live to become old garbage. */
const NURSERY_BYTES = 16 * 10 ** 6;
/** How much room between old objects is let be. V8 itself lets it reach half of their size. */
const MAX_SLACK_BYTES = 16 * 10 ** 6;
/** Compacting at every collection would double the time of an answer under load. */
const COMPACTION_INTERVAL_MS = 10_000;

/** The nursery's limit cannot be set once V8 has started, but its growth can be turned on and off. */
let growth = 1;
const setGrowth = (): void => setFlagsFromString(`--semi-space-growth-factor=${growth}`);

/**
 * For a process of ours that holds large corpora. On a machine with memory to spare, V8 lets garbage
 * reach four times what is in use, and keeps up to 48 MB for new objects.
 */
export function keepHeapSmall(): void {
  allowFreeing();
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

/**
 * Steers the collector from now on. It can act only between turns of the event loop, so this is called
 * once nothing will hold that up for long.
 */
export function watchHeap(): void {
  let compactedAt = 0;
  new PerformanceObserver((collections) => {
    const spaces = new Map(getHeapSpaceStatistics().map((space) => [space.space_name, space]));
    const [young, old] = [spaces.get('new_space'), spaces.get('old_space')];
    if (!young || !old) return;
    const wanted = young.space_size < NURSERY_BYTES ? 2 : 1;
    if (wanted !== growth) {
      growth = wanted;
      setGrowth();
    }
    if (!collections.getEntries().some(isFull)) return;
    const isRested = performance.now() - compactedAt > COMPACTION_INTERVAL_MS;
    const compacts = isRested && old.space_size - old.space_used_size > MAX_SLACK_BYTES;
    if (compacts) compactedAt = performance.now();
    setFlagsFromString(`--${compacts ? '' : 'no-'}optimize-for-size`);
  }).observe({ type: 'gc' });
}

function isFull(collection: PerformanceEntry & { detail?: NodeGCPerformanceDetail }): boolean {
  return collection.detail?.kind === constants.NODE_PERFORMANCE_GC_MAJOR;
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
 * Lets `free` work in this thread. Once a thread has given any bytes away, V8 checks for that at every
 * use of every typed array, and analysis takes an eighth longer. So the library never asks for this.
 */
export function allowFreeing(): void {
  closedPort = new MessageChannel().port1;
  closedPort.close();
}

/**
 * Gives large bytes back at once, and may leave them empty. The collector would let 64 MB of them
 * gather first, and the process would then keep that much for good.
 */
export function free(bytes: ArrayBufferView): void {
  closedPort?.postMessage(undefined, ownMemoryOf(bytes));
}
