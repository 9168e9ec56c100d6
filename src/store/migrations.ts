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
  // No row of `messages` is rewritten here: sqlite-erasure.ts says why a row must not grow.
  ({ bytes, sortedText }) => [
    'alter table servers add column revoked_at double precision',
    'alter table members add column erased_until double precision',
    'alter table threads add column pass integer not null default 0',
    `alter table messages add column file text not null default ''`,
    'alter table channels rename column bookmark_time to read_at',
    `alter table channels add column reading text not null default 'idle'`,
    'alter table channels add column seen_at double precision',
    'alter table channels add column imported_at double precision not null default 0',
    `alter table channels add column horizon ${sortedText}`,
    ...['gap', 'checking', 'pass', 'imported', 'matched', 'settled'].map(
      (name) => `alter table channels add column ${name} integer not null default 0`,
    ),
    `update channels set reading = 'owed' where state = 'learning' and reader is not null`,
    // Format 1 marked every thread unread at each start, so the mark says nothing of a backfill.
    `update threads set unread = 0
      where channel in (select key from channels where backfill = 'complete')`,
    `update channels set reader = null, bookmark = null, seen_at = ${Date.now()}`,
    `update channels set imported = revision, imported_at = ${Date.now()}
      where key in (select channel from messages where listed = 0 and deleted = 0)`,
    `create table listeners (
      id text primary key,
      platform text not null,
      alive_at double precision not null
    )`,
    `create table checked (
      channel integer not null,
      revision integer not null,
      stretch text not null,
      primary key (channel, revision)
    )`,
    `create table imports (
      channel integer not null,
      file text not null,
      ids text not null,
      primary key (channel, file)
    )`,
    // Format 1 did not note which imported ids the platform had shown. Those that it never showed
    // are the channel's own deleted messages if they lie among its ids, and no run of them that was
    // imported together has a surviving message inside it. Another channel's archive does.
    `with unseen as (
      select channel, id, slot - row_number() over (partition by channel order by slot) as run
      from messages
      where channel > 0 and listed = 0 and deleted = 0
        and ((id >= 'h' and id < 'l') or id like 'a__________.______')
    ), runs as (
      select channel, max(id) as last_id, (
        select min(own.id) from messages own where own.channel = spans.channel and own.listed = 1
      ) as first_own, max(case when exists (
        select 1 from messages own where own.channel = spans.channel and own.listed = 1
          and own.id > spans.first_id and own.id < spans.id
      ) then 1 else 0 end) as is_mixed
      from (select channel, min(id) as first_id, max(id) as id from unseen group by channel, run) spans
      group by channel
    )
    insert into imports (channel, file, ids)
    select channel, '', case when last_id > first_own and is_mixed = 0 then 'native' else 'unknown' end
    from runs`,
    'alter table servers add column time_zone text',
    'alter table servers add column quiet_from integer',
    'alter table servers add column quiet_until integer',
    'alter table channels add column sharing integer not null default 0',
    'alter table channels add column cool_down integer not null default 2',
    'alter table channels add column bars_offensive integer not null default 1',
    'alter table channels add column senryu_watch integer not null default 0',
    'alter table channels add column digest_minute integer',
    'alter table channels add column digest_weekday integer',
    'alter table channels add column digest_due double precision',
    `create table blocks (
      channel integer not null,
      after_id ${sortedText} not null,
      last_id ${sortedText} not null,
      model text not null,
      messages integer not null,
      padding ${bytes} not null,
      body ${bytes} not null,
      primary key (channel, last_id)
    )`,
    'create table pauses (name text primary key, ends_at double precision not null)',
  ],
];
