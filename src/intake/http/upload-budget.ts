/** An upload's share of the memory budget, held from its first byte until its lead is stored or refused. */
export interface Reservation {
  received(bytes: number): void;
  /** Marks the upload as fully received, after which it cannot be evicted. */
  complete(): void;
  release(): void;
}

interface Upload {
  bytes: number;
  network: string;
  /** The time at which the upload counts as stalled, unless more data arrives. Infinite once it is complete. */
  stallsAt: number;
  evict(): void;
}

/** Fits ten resumes of the largest size, or hundreds of typical ones. Actual memory use is about three times this. */
const defaultCapacity = 50 * 1024 * 1024;
/** An upload slower than this counts as stalled. Even a phone on 2G is faster. */
const minRate = { bytes: 8 * 1024, ms: 2000 };

/**
 * Limits the memory used by uploads. While there is room, an upload may be arbitrarily slow. When the budget is full, a
 * new upload evicts a stalled upload, or one from another network that holds over half of the budget.
 */
export function createUploadBudget(capacity = defaultCapacity, now = () => performance.now()) {
  const uploads = new Set<Upload>();
  const bytesOf = (group: Iterable<Upload>) => [...group].reduce((sum, { bytes }) => sum + bytes, 0);

  function nextToEvict(network: string): Upload | undefined {
    const inProgress = [...uploads].filter(({ stallsAt }) => stallsAt < Number.POSITIVE_INFINITY);
    const stalled = inProgress.find(({ stallsAt }) => stallsAt < now());
    if (stalled) return stalled;
    const bytesByNetwork = new Map<string, number>();
    for (const upload of uploads)
      bytesByNetwork.set(upload.network, (bytesByNetwork.get(upload.network) ?? 0) + upload.bytes);
    return inProgress.findLast(
      (upload) => upload.network !== network && (bytesByNetwork.get(upload.network) ?? 0) > capacity / 2,
    );
  }

  /** Returns undefined if no room can be made. `evict` is called if this upload is later evicted. */
  function reserve(bytes: number, network: string, evict: () => void): Reservation | undefined {
    while (bytesOf(uploads) + bytes > capacity) {
      const victim = nextToEvict(network);
      if (!victim) return undefined;
      uploads.delete(victim);
      victim.evict();
    }

    const upload = { bytes, network, evict, stallsAt: now() + minRate.ms };
    uploads.add(upload);
    let recentBytes = 0;
    return {
      received(count) {
        recentBytes += count;
        if (recentBytes < minRate.bytes) return;
        recentBytes = 0;
        upload.stallsAt = now() + minRate.ms;
      },
      complete() {
        upload.stallsAt = Number.POSITIVE_INFINITY;
      },
      release: () => void uploads.delete(upload),
    };
  }

  return { reserve };
}
