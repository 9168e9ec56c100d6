import type { Engine } from './engine.js';

/**
 * The statements that lead from each format to the next: a store of format N has run the first N.
 * Add to the end, and never change one that was released. tables.ts explains the columns.
 */
export const migrations: readonly ((types: Engine['types']) => string[])[] = [
  ({ serialKey, bytes, sortedText }) => [
    'create table meta (name text primary key, value text not null)',
    'create table servers (id text primary key, platform text not null, account text)',
    `create table channels (
      key ${serialKey},
      id text not null unique,
      platform text,
      server text,
      state text not null default 'off',
      epoch integer not null default 0,
      revision integer not null default 0,
      slots integer not null default 0,
      chatter double precision not null default 0,
      backfill text not null default 'none',
      reader text,
      bookmark text,
      bookmark_time double precision,
      parent text
    )`,
    'create index channels_by_server on channels (server)',
    `create table threads (
      channel integer not null,
      id ${sortedText} not null,
      deleted integer not null default 0,
      unread integer not null default 1,
      primary key (id, channel)
    )`,
    'create index threads_to_read on threads (channel, unread, id)',
    `create table messages (
      channel integer not null,
      id ${sortedText},
      slot integer not null,
      revision integer not null,
      version double precision not null,
      deleted integer not null,
      listed integer not null,
      thread ${sortedText},
      author ${sortedText},
      time double precision,
      body ${bytes},
      primary key (channel, id)
    )`,
    // Being partial, these cannot tempt a planner that has no statistics yet from the primary key.
    'create index messages_by_revision on messages (channel, revision) where revision > 0',
    'create index messages_by_author on messages (channel, author) where author is not null',
    'create index messages_by_thread on messages (channel, thread) where thread is not null',
    `create table erasures (
      key ${serialKey},
      channel integer not null,
      scope text not null,
      subject text
    )`,
    `create table members (
      id text not null,
      server text not null,
      opted_out integer not null,
      imitable integer not null,
      primary key (id, server)
    )`,
    `create table lists (
      name text primary key,
      server text not null,
      version text not null,
      body ${bytes} not null
    )`,
  ],
];
