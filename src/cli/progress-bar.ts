const WIDTH = 30;

/** Shows a task's progress on standard error, where that is a terminal, and clears it afterwards. */
export async function withProgressBar<Result>(
  label: string,
  task: (onProgress?: (fraction: number) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY) return task();
  let shown = -1;
  try {
    return await task((fraction) => {
      const percent = Math.min(100, Math.floor(fraction * 100));
      if (percent === shown) return;
      shown = percent;
      const bar = '█'.repeat(Math.round((percent * WIDTH) / 100)).padEnd(WIDTH, '░');
      stderr.write(`\r${label} ${bar} ${percent}%`);
    });
  } finally {
    stderr.cursorTo(0);
    stderr.clearLine(0);
  }
}
