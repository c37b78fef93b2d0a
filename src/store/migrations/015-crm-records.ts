export const crmRecords = () => [
  'create table crm_records (lead_id text primary key, record_id text not null, read_at text)',
];
