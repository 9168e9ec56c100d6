import { parentPort, workerData } from 'node:worker_threads';
import { serve, type Ticketed } from './operations.js';

const answer = serve(workerData.location, workerData.secret);

parentPort?.on('message', (requests: Ticketed[]) => {
  for (const { ticket, request } of requests) {
    void answer(request).then((response) => parentPort?.postMessage({ ticket, response }));
  }
});
