/** An answer that is ready this soon is sent as the acknowledgement, which saves a request. */
export const QUICK_MS = 40;
