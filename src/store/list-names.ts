export const barredList = (channelKey: number): string => `barred ${channelKey}`;

export const wordList = (server: string): string => `words ${server}`;
