import { Kolam } from './kolam';

/** A product's own kolam, drawn from its name, so it is the same wherever the product appears. */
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
