import { vendorSlug } from '../src/content/kinds/vendor';
import { shippedVendor } from '../test/support/shipped-content';

export const measuredPages = [
  '/',
  `/products/${vendorSlug(shippedVendor.name)}xdr`,
  '/products/auraxp',
  '/blogs',
  '/blogs/ai-xdr-solution-guide',
  '/contact',
];
