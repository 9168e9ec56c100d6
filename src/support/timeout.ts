import pTimeout from 'p-timeout';

/**
 * The result if it comes in time. Otherwise whatever `onTimeout` returns or throws, by default
 * undefined. The work itself goes on.
 */
export function withTimeout<Result, Late = undefined>(
  milliseconds: number,
  work: Promise<Result>,
  onTimeout?: () => Late | Promise<Late>,
): Promise<Result | Late> {
  return pTimeout(work, { milliseconds, fallback: async () => (await onTimeout?.()) as Late });
}
