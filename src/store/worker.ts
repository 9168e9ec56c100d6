import { workerData } from 'node:worker_threads';
import { serveCalls } from '../support/workers.js';
import { serve } from './operations.js';

serveCalls({ run: serve(workerData.location, workerData.secret) });
