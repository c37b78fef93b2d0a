import { expect, test } from 'vitest';
import { plainPicture } from '../../../test/support/pictures';
import { keptSvgs, refusedSvgs, svgOf } from '../../../test/support/svgs';
import { cleanMedia } from './clean';

const clean = async (svg) => String(await cleanMedia('a.svg', Buffer.from(svg)));

test.each(Object.entries(keptSvgs))('%s is accepted, and a second cleaning changes nothing', async (_name, svg) => {
  const cleaned = await clean(svg);
  expect(await clean(cleaned)).toBe(cleaned);
});

test.each(Object.entries(refusedSvgs))('%s is refused with the remedy', async (_name, [svg, reason]) => {
  await expect(clean(svg)).rejects.toThrow(new RegExp(`${reason}.*export it as PNG$`));
});

test.each([
  ['width="100000" height="100000"', '100000 by 100000 pixels, and the limit is 16000 on a side'],
  ['viewBox="0 0 100000 100000"', 'the limit is 16000 on a side'],
  ['width="1e30" height="1e30"', 'too large, too small or too complex to draw'],
  ['width="0.1" height="0.1"', 'too large, too small or too complex to draw'],
  ['width="4" height="1200"', 'one side over 50 times as long'],
  ['width="9000" height="9000"', 'the limit is 50 megapixels'],
])('an SVG with %s is refused for its size', async (size, advice) => {
  await expect(clean(svgOf('', size))).rejects.toThrow(advice);
});

test('the pictures inside an SVG count together towards the limit', async () => {
  const image = `<image href="data:image/png;base64,${(await plainPicture('red', 3000, 3000)).toString('base64')}"/>`;
  await expect(clean(svgOf(image.repeat(6)))).rejects.toThrow('holds pictures of over 50 megapixels');
});

test('an SVG that is cut short anywhere is refused', async () => {
  const svg = svgOf('<g><rect width="9" height="9"/><text>Words</text></g>');
  for (let length = 1; length < svg.length - 1; length++)
    await expect(clean(svg.slice(0, length))).rejects.toThrow('cut short');
});

test.each([
  '<script>ran</script><h:script xmlns:h="http://www.w3.org/1999/xhtml">ran</h:script>',
  '<a href="javascript:ran" xlink:href="javascript:ran" HREF="ran"/><title><b onclick="ran()"/></title>',
  '<g ONCLICK="ran" xmlns:x="ran" x:href="ran"/><!-- ran --><metadata>ran</metadata>',
])('nothing that could run is left of %s', async (inner) => {
  expect(await clean(svgOf(inner))).not.toMatch(/ran|script/);
});

test('an SVG inside an SVG loses its scripts too', async () => {
  const inner = btoa(svgOf('<script>ran</script><circle r="9"/>'));
  const [, cleaned] = /base64,([^"]+)/.exec(await clean(svgOf(`<image href="data:image/svg+xml;base64,${inner}"/>`)));
  expect(atob(cleaned)).toBe(svgOf('<circle r="9"></circle>'));
});

test('text cannot become markup', async () => {
  const svg = svgOf(`<style><![CDATA[a>b{}</style><script>]]></style><g id='a" onload="b'/>`);
  expect(await clean(svg)).not.toMatch(/<script|onload="/);
});
