/** Everything that the code asks of Zoho's API. A note or a file also needs the scope of its record's module. */
export const scopes = {
  leads: 'ZohoCRM.modules.leads.ALL',
  contacts: 'ZohoCRM.modules.contacts.CREATE',
  notes: 'ZohoCRM.modules.notes.CREATE',
  attachments: 'ZohoCRM.modules.attachments.CREATE',
  deals: 'ZohoCRM.modules.deals.READ',
};
