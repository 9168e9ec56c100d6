/**
 * The result if it comes in time. Otherwise whatever `onTimeout` returns or throws, by default
 * undefined. The work itself goes on. p-timeout makes an error for every call, which under load
 * took a fiftieth of the bot's time.
 */
export function withTimeout<Result, Late = undefined>(
  milliseconds: number,
  work: Promise<Result>,
  onTimeout?: () => Late | Promise<Late>,
): Promise<Result | Late> {
  return new Promise((resolve, reject) => {
    const giveUp = async (): Promise<Late> => (await onTimeout?.()) as Late;
    const timer = setTimeout(() => resolve(giveUp()), milliseconds);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
