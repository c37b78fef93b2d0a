export interface CrmTables {
  /** The CRM's record of each lead that is read back. A row outlives its lead, and holds no personal data. */
  crm_records: { lead_id: string; record_id: string; read_at: string | null };
}
