import { Kolam } from './kolam';

/** The product's name is the seed, so a product has the same kolam wherever it appears. */
export function ProductKolam({ product, className }: { product: string; className: string }) {
  return (
    <Kolam
      seed={product}
      columns={5}
      rows={5}
      shape="diamond"
      weight={1.4}
      className={`flex-none text-accent ${className}`}
    />
  );
}
