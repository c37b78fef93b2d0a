const isContact = "record_url like '%/Contacts/%'";

export const crmRecords = () => [
  `create table crm_records (
    lead_id text primary key,
    received_at text not null,
    record_id text,
    contact_id text,
    deal_id text,
    is_returning integer not null,
    state text,
    outcome text not null,
    default_status text,
    read_at text,
    due_at text
  )`,
  `insert into crm_records (lead_id, received_at, record_id, contact_id, is_returning, outcome, due_at)
    select id, received_at,
      case when ${isContact} then null else record_id end,
      case when ${isContact} then record_id end,
      case when progress like '%"isReturning":true%' then 1 else 0 end,
      'open', received_at
    from deliveries join leads on id = lead_id
    where destination = 'zoho' and record_id is not null and state in ('delivered', 'unconfirmed')
      and kind in ('lead', 'registration')`,
  ...['record_id', 'contact_id', 'deal_id', 'default_status', 'due_at'].map(
    (column) => `create index crm_records_by_${column} on crm_records (${column}) where ${column} is not null`,
  ),
];
