import type { DuplicateKey, NewLead } from './records';

/** Where a spool keeps its bytes. What `put` has finished survives a kill. */
export interface SpoolStorage {
  names(): Promise<string[]>;
  put(name: string, bytes: Buffer): Promise<void>;
  /** Nothing when it has been removed meanwhile. */
  read(name: string): Promise<Buffer | undefined>;
  remove(name: string): Promise<void>;
  /** Rejects unless `put` would work. */
  check(): Promise<void>;
}

export type SpooledLead = Omit<NewLead, 'resumeContent'>;

export type Spool = ReturnType<typeof createSpool>;

/** A name holds all that is needed to recognise a repeat, and nothing that a person typed. */
const nameOf = ({ receivedAt, id, contentHash, submissionId }: DuplicateKey) =>
  [Date.parse(receivedAt), id, contentHash, submissionId ?? 'none'].join('.');

function sightingIn(name: string): DuplicateKey[] {
  const [, time, id, contentHash, submission] = /^(\d{1,15})\.([\w-]+)\.([\w-]+)\.([\w-]+)$/.exec(name) ?? [];
  if (!id || !contentHash || !submission) return [];
  const receivedAt = new Date(Number(time)).toISOString();
  return [{ id, contentHash, submissionId: submission === 'none' ? null : submission, receivedAt }];
}

/** The lead as a line of JSON, then its file. */
const pack = ({ resumeContent = Buffer.alloc(0), ...lead }: NewLead) =>
  Buffer.concat([Buffer.from(`${JSON.stringify({ version: 1, lead })}\n`), resumeContent]);

class Damaged extends Error {}

function unpack(bytes: Buffer): NewLead {
  const lineEnd = bytes.indexOf('\n');
  const file = bytes.subarray(lineEnd + 1);
  try {
    const { version, lead } = JSON.parse(bytes.toString('utf8', 0, lineEnd));
    if (version === 1 && file.length === (lead.resume?.bytes ?? 0)) {
      return lead.resume ? { ...lead, resumeContent: file } : lead;
    }
  } catch {
    // The parser's message would quote the lead into the log.
  }
  throw new Damaged('This spooled lead is damaged, or was written by a newer version.');
}

/** Leads that wait for the store. `covers` says which of the store's faults they may wait out. */
export function createSpool(storage: SpoolStorage, covers: (fault: unknown) => boolean) {
  const list = async () => (await storage.names()).sort().flatMap(sightingIn);
  const remove = (entry: DuplicateKey) => storage.remove(nameOf(entry));

  async function read(entry: DuplicateKey): Promise<NewLead | undefined> {
    const bytes = await storage.read(nameOf(entry));
    return bytes && unpack(bytes);
  }

  /** Oldest first, and without their files, which together may not fit in memory. */
  async function leads(): Promise<SpooledLead[]> {
    const all: SpooledLead[] = [];
    for (const entry of await list()) {
      // The server reports a damaged entry, which must not stop someone else's erasure.
      const lead = await read(entry).catch((error) => (error instanceof Damaged ? undefined : Promise.reject(error)));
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
