import { workerData } from 'node:worker_threads';
import { allowFreeing, ownMemoryOf } from '../support/heap.js';
import { handOver, serveCalls } from '../support/workers.js';
import { type Run, serve } from './operations.js';
import type { Piece } from './pieces.js';

allowFreeing();
const runHere = serve(workerData.location, workerData.secret);

const run: Run = async (name, args) => {
  const response = await runHere(name, args);
  const piece = name === 'loadPiece' && 'result' in response ? (response.result as Piece) : null;
  if (piece?.kind === 'block') handOver(response, ownMemoryOf(piece.bytes));
  return response;
};

serveCalls({ run });
