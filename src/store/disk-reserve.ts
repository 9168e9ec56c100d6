import { randomBytes } from 'node:crypto';
import { appendFileSync, rmSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { MB } from '../support/memory.js';
import { OWNER_ONLY } from './engine.js';
import { StoreUnavailable } from './failure.js';

/** Opening a store and ordering an erasure fit in this. */
const MIN_BYTES = MB / 4;
/** One batch of an erasure can put this much in the log, if its rows are far apart. */
const BATCH_BYTES = 8 * MB;
/** Each erased message leaves a tombstone of up to this share of its size. */
const TOMBSTONE_SHARE = 0.2;
const MAX_FILE_BYTES = 16 * MB;
/** With less than this free, the log is emptied before each write. */
const TIGHT_BYTES = 64 * MB;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/**
 * Erasing takes disk space before it frees any, so new messages are refused while they would use
 * up what an erasure needs. Part of that space is held as a file, where no other program can take it.
 */
export class DiskReserve {
  private readonly file: string;

  constructor(private readonly database: string) {
    this.file = `${database}-reserve`;
    if (this.freeBytes() < MIN_BYTES) this.release();
  }

  /** A file system that does not tell its size is taken to have room. */
  private freeBytes(): number {
    const { bavail, blocks, bsize } = statfsSync(dirname(this.database));
    return blocks > 0 ? bavail * bsize : Infinity;
  }

  get isTight(): boolean {
    return this.freeBytes() < TIGHT_BYTES;
  }

  /** Throws unless this many more bytes can be stored with the reserve left whole. */
  requireRoom(bytes: number): void {
    const size = sizeOf(this.database) + bytes;
    const needed = MIN_BYTES + Math.min(BATCH_BYTES, size / 2) + size * TOMBSTONE_SHARE;
    const held = sizeOf(this.file);
    const lacking = Math.max(0, Math.floor(Math.min(needed, MAX_FILE_BYTES) - held));
    // New bytes are written twice, to the log and then to the file.
    if (this.freeBytes() - 2 * bytes < Math.max(0, needed - held)) {
      throw new StoreUnavailable('full');
    }
    if (lacking < MIN_BYTES) return;
    // Zeros would take no space on a disk that compresses.
    appendFileSync(this.file, randomBytes(lacking), { mode: OWNER_ONLY });
  }

  /** As `requireRoom`, for what the store can do without: it also leaves room for new messages. */
  requireSpareRoom(bytes: number): void {
    this.requireRoom(bytes);
    if (this.freeBytes() < TIGHT_BYTES + sizeOf(this.database) * TOMBSTONE_SHARE) {
      throw new StoreUnavailable('full');
    }
  }

  /** Whether this many bytes are free for a while, if need be by giving up the reserve. */
  lend(bytes: number): boolean {
    if (this.freeBytes() + sizeOf(this.file) < bytes) return false;
    if (this.freeBytes() < bytes) this.release();
    return true;
  }

  release(): void {
    rmSync(this.file, { force: true });
  }
}
