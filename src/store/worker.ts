import { parentPort, workerData } from 'node:worker_threads';
import { type Request, serve } from './operations.js';

const answer = serve(workerData.location, workerData.secret);

parentPort?.on('message', async ({ ticket, request }: { ticket: number; request: Request }) => {
  parentPort?.postMessage({ ticket, response: await answer(request) });
});
