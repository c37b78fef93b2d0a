export const corrections = () => ['create index leads_by_submission on leads (submission_id)'];
