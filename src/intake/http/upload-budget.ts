/** An upload's share of the room, from its first byte until its lead is stored or refused. */
export interface Reservation {
  received(bytes: number): void;
  /** The file is whole, so the place can no longer be taken away. */
  settle(): void;
  leave(): void;
}

interface Upload {
  bytes: number;
  network: string;
  /** When it will count as stalled. */
  stallsAt: number;
  evict(): void;
}

/** Ten of the largest resumes, or hundreds of usual ones. The process needs about three times this for them. */
const roomBytes = 50 * 1024 * 1024;
/** An upload that does not bring this much in this time is stalled. A phone on 2G brings more. */
const pace = { bytes: 8 * 1024, ms: 2000 };

/**
 * Bounds the memory that files take. While there is room, an upload may be as slow as it likes. When there is none,
 * a newcomer takes the place of one that has stalled, or of one from a network that holds over half of the room.
 */
export function createUploadBudget(capacity = roomBytes, now = () => performance.now()) {
  const uploads = new Set<Upload>();
  const bytesOf = (group: Iterable<Upload>) => [...group].reduce((sum, { bytes }) => sum + bytes, 0);

  function nextToGo(network: string): Upload | undefined {
    const arriving = [...uploads].filter(({ stallsAt }) => stallsAt < Number.POSITIVE_INFINITY);
    const stalled = arriving.find(({ stallsAt }) => stallsAt < now());
    if (stalled) return stalled;
    const shares = new Map<string, number>();
    for (const upload of uploads) shares.set(upload.network, (shares.get(upload.network) ?? 0) + upload.bytes);
    return arriving.findLast(
      (upload) => upload.network !== network && (shares.get(upload.network) ?? 0) > capacity / 2,
    );
  }

  /** Gives nothing when the room is full. `evict` is called if the place goes to someone else. */
  function enter(bytes: number, network: string, evict: () => void): Reservation | undefined {
    while (bytesOf(uploads) + bytes > capacity) {
      const going = nextToGo(network);
      if (!going) return undefined;
      uploads.delete(going);
      going.evict();
    }

    const upload = { bytes, network, evict, stallsAt: now() + pace.ms };
    uploads.add(upload);
    let lately = 0;
    return {
      received(count) {
        lately += count;
        if (lately < pace.bytes) return;
        lately = 0;
        upload.stallsAt = now() + pace.ms;
      },
      settle() {
        upload.stallsAt = Number.POSITIVE_INFINITY;
      },
      leave: () => void uploads.delete(upload),
    };
  }

  return { enter };
}
