import type { Client } from './client';
import type { ZohoRecord } from './place-record';

export function addNote(client: Client, { id, module }: ZohoRecord, title: string, text?: string) {
  const parent = { id, module: { api_name: module } };
  return client.add('Notes', { data: [{ Note_Title: title, Note_Content: text, Parent_Id: parent }] });
}

export function addFile(client: Client, { id, module }: ZohoRecord, name: string | undefined, content: Buffer) {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(content)]), name);
  return client.add(`${module}/${id}/Attachments`, form);
}
