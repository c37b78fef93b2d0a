export const wholeArticles = () => ['alter table mailings add column whole integer not null default 0'];
