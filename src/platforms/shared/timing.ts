/** An answer that is ready by then is its own acknowledgement, which saves a request. */
export const QUICK_MS = 40;
