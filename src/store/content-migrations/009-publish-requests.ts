export const publishRequests = () => [
  `create table publish_requests (
    document text primary key,
    id text not null,
    author text not null,
    note text not null,
    version text not null,
    asked_at text not null,
    state text not null,
    answered_by text,
    answered_at text
  )`,
];
