export const funnel = () => [
  'create table form_opens (day text not null, form text not null, opens integer not null, primary key (day, form))',
];
