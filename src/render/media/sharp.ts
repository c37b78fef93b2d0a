/** Loads sharp on first use, so that a publish with no new pictures does not spend time or memory on it. */
export async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // One thread and no cache keep the memory small, and leave a core for requests.
  sharp.concurrency(1);
  sharp.cache(false);
  return sharp;
}
