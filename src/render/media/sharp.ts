/** Loaded on first use, so that a publish with no picture to make never pays for it. */
export async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // One thread and no cache keep the memory small, and leave a core for requests.
  sharp.concurrency(1);
  sharp.cache(false);
  return sharp;
}
