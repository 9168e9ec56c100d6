import { allowFreeing } from '../../src/support/heap.js';

// As in the bot, so that reading an array after it has been freed fails here too.
allowFreeing();
