import type { DuplicateKey, NewLead } from './records';

/** Where a spool stores its entries. Once `put` has resolved, the entry survives a crash. */
export interface SpoolStorage {
  names(): Promise<string[]>;
  put(name: string, bytes: Buffer): Promise<void>;
  /** Returns undefined if the entry has been removed. */
  read(name: string): Promise<Buffer | undefined>;
  remove(name: string): Promise<void>;
  /** Rejects unless `put` would work. */
  check(): Promise<void>;
}

export type SpooledLead = Omit<NewLead, 'resumeContent'>;

export type Spool = ReturnType<typeof createSpool>;

/** An entry's name holds everything needed to detect a duplicate, and no personal data. */
const nameOf = ({ receivedAt, id, contentHash, submissionId }: DuplicateKey) =>
  [Date.parse(receivedAt), id, contentHash, submissionId ?? 'none'].join('.');

function parseName(name: string): DuplicateKey[] {
  const [, time, id, contentHash, submission] = /^(\d{1,15})\.([\w-]+)\.([\w-]+)\.([\w-]+)$/.exec(name) ?? [];
  if (!id || !contentHash || !submission) return [];
  const receivedAt = new Date(Number(time)).toISOString();
  return [{ id, contentHash, submissionId: submission === 'none' ? null : submission, receivedAt }];
}

/** An entry is the lead as one line of JSON, followed by the bytes of its resume. */
const pack = ({ resumeContent = Buffer.alloc(0), ...lead }: NewLead) =>
  Buffer.concat([Buffer.from(`${JSON.stringify({ version: 1, lead })}\n`), resumeContent]);

class DamagedEntry extends Error {}

function unpack(bytes: Buffer): NewLead {
  const lineEnd = bytes.indexOf('\n');
  const file = bytes.subarray(lineEnd + 1);
  try {
    const { version, lead } = JSON.parse(bytes.toString('utf8', 0, lineEnd));
    if (version === 1 && file.length === (lead.resume?.bytes ?? 0)) {
      return lead.resume ? { ...lead, resumeContent: file } : lead;
    }
  } catch {
    // The parser's error is dropped, because its message would quote personal data in the log.
  }
  throw new DamagedEntry('This spooled lead is damaged, or was written by a newer version.');
}

/** A queue of leads that are waiting for the store. `covers` says for which store errors a lead may be spooled. */
export function createSpool(storage: SpoolStorage, covers: (error: unknown) => boolean) {
  const list = async () => (await storage.names()).sort().flatMap(parseName);
  const remove = (entry: DuplicateKey) => storage.remove(nameOf(entry));

  async function read(entry: DuplicateKey): Promise<NewLead | undefined> {
    const bytes = await storage.read(nameOf(entry));
    return bytes && unpack(bytes);
  }

  /** Returns the leads oldest first, without their resumes, which together may not fit in memory. */
  async function leads(): Promise<SpooledLead[]> {
    const all: SpooledLead[] = [];
    for (const entry of await list()) {
      // Skip a damaged entry, so that it cannot block another person's erasure. The server reports it separately.
      const lead = await read(entry).catch((error) =>
        error instanceof DamagedEntry ? undefined : Promise.reject(error),
      );
      if (!lead) continue;
      const { resumeContent, ...rest } = lead;
      all.push(rest);
    }
    return all;
  }

  return {
    covers,
    /** Oldest first. */
    list,
    read,
    remove,
    leads,
    add: (lead: NewLead) => storage.put(nameOf(lead), pack(lead)),
    check: () => storage.check(),
  };
}
