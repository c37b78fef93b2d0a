import { KolamTexture } from '../art/kolam';

/** A band's kolam texture, which `browser/motion.ts` moves at half the page's speed. Put it in a page's first Band. */
export function ParallaxTexture({ seed }: { seed: string }) {
  return (
    <div data-parallax className="pointer-events-none absolute inset-0 -z-10">
      <KolamTexture seed={seed} />
    </div>
  );
}
