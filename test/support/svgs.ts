import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { plainPicture } from './pictures';

// Small SVGs in the shapes that drawing programs write.

export const svgOf = (inner: string, attributes = 'width="200" height="80" viewBox="0 0 200 80"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${attributes}>${inner}</svg>`;

const box = '<rect width="90" height="60" fill="teal"/>';
const png = (await plainPicture('red', 8, 8)).toString('base64');
const font = readFileSync(
  createRequire(import.meta.url).resolve('@fontsource/instrument-sans/files/instrument-sans-latin-600-normal.woff2'),
  'base64',
);
const image = (address: string) => `<image width="80" height="80" xlink:href="${address}"/>`;
const html = (inner: string, more = '') =>
  `<foreignObject width="90" height="24" ${more}><div xmlns="http://www.w3.org/1999/xhtml">${inner}</div></foreignObject>`;
const flowed = (text: string) => `<flowRoot><flowRegion>${box}</flowRegion><flowPara>${text}</flowPara></flowRoot>`;

/** Files that must look the same after cleaning. */
export const keptSvgs = {
  'Photoshop, with a PNG labelled img/png': svgOf(image(`data:img/png;base64,${png}`)),
  'a picture with no type': svgOf(image(`data:;base64,${png}`)),
  'a picture labelled as a download': svgOf(image(`data:application/octet-stream;base64,${png}`)),
  'a picture in wrapped and escaped base64': svgOf(
    image(` data:image/jpg;charset=utf-8;base64,${encodeURIComponent(png).replace(/^.{8}/, '$&&#10;')}`),
  ),
  'draw.io, with an SVG icon inside': svgOf(image(`data:image/svg+xml;base64,${btoa(svgOf(box))}`)),
  'an SVG inside, as text': svgOf(image(`data:image/svg+xml,${encodeURIComponent(svgOf(box))}`)),
  'Figma, with a picture as a fill': svgOf(
    `<rect width="80" height="80" fill="url(#p)"/><defs><pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1"><use xlink:href="#i" transform="scale(.125)"/></pattern><image id="i" width="8" height="8" xlink:href="data:image/png;base64,${png}"/></defs>`,
  ),
  'Illustrator, with entities and its own data': `<?xml version="1.0" encoding="iso-8859-1"?>
<!-- Generator: R&D; -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY st0 "fill:#E8590C;font-family:'monospace';">
]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" viewBox="0 0 200 80"><switch>
<foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:aipgfRef/></foreignObject>
<g i:extraneous="self"><text y="40" style="&st0;">Logo &amp; mark</text></g></switch><i:aipgf><![CDATA[a&b;]]></i:aipgf></svg>`,
  'Inkscape, with its settings and an empty text box': svgOf(
    `<s:namedview xmlns:s="urn:editor"/><metadata>Mine</metadata>${flowed('')}${box}`,
    'width="50mm" height="20mm" viewBox="0 0 200 80"',
  ),
  'PowerPoint, with a size and no viewBox': svgOf(
    `<clipPath id="c">${box}</clipPath><circle r="80" clip-path="url( '#c' )"/>`,
    'width="200" height="80" xml:space="preserve" overflow="hidden"',
  ),
  'Mermaid, with plain labels': svgOf(
    '<style>#m .n>text{fill:teal}/* url(a.png) */</style><g class="n"><text y="40">Alert</text></g><foreignObject width="0" height="0"/>',
    'id="m" width="100%" viewBox="0 0 200 80"',
  ),
  'a link inside text': svgOf('<text y="40">Read <a href="https://example.com" fill="red">this</a> now</text>'),
  'unusual prefixes': `<a:svg xmlns:a="http://www.w3.org/2000/svg" xmlns:b="http://www.w3.org/1999/xlink" viewBox="0 0 200 80"><a:circle id="c" r="30"/><a:use b:href="#c" x="90"/></a:svg>`,
  'an embedded font': svgOf(
    `<style>@font-face{font-family:F;src:url(data:font/woff2;base64,${font})}</style><text y="40" font-family="F">Brand</text>`,
  ),
  'a picture in a style': svgOf(box, `viewBox="0 0 200 80" style="background:url(data:img/png;base64,${png})"`),
  'an animation that reveals the drawing': svgOf(`<g opacity="0"><set attributeName="opacity" to="1"/>${box}</g>`),
  'a CSS animation': svgOf(`<style>@keyframes k{to{fill:red}}rect{animation:k 0s forwards}</style>${box}`),
};

/** Files that cleaning would change, each with the reason that is given. */
export const refusedSvgs = {
  'Figma, with an angular gradient': [svgOf(html('')), 'made with HTML'],
  'Mermaid, with HTML labels': [svgOf(html('<span>Collect logs</span>')), 'made with HTML'],
  'draw.io, whose fallback cuts the label short': [
    svgOf(`<switch>${html('Collect logs', 'requiredFeatures="x"')}<text>Coll...</text></switch>`),
    'made with HTML',
  ],
  'Inkscape, with flowed text': [svgOf(flowed('Words')), 'flowed text'],
  'Inkscape, with a mesh': [svgOf('<meshgradient id="m"/>'), 'uses <meshgradient>'],
  'Illustrator, with an SVG font': [svgOf('<font><glyph/></font>'), 'an SVG font'],
  'a linked picture': [svgOf(image('photo.png')), 'from another file'],
  'a linked shape': [svgOf('<use href="icons.svg#a"/>'), 'from another file'],
  'a linked fill': [svgOf('<rect style="fill:URL(paints.svg#a)"/>'), 'from another file'],
  'a linked font': [svgOf('<style>@font-face{src:url("a.woff2")}</style>'), 'from another file'],
  'an imported stylesheet': [svgOf('<style><![CDATA[@import "a.css";]]></style>'), 'from another file'],
  'a stylesheet instruction': [`<?xml-stylesheet href="a.css"?>${svgOf(box)}`, 'from another file'],
  'a stylesheet link': [svgOf('<link xmlns="http://www.w3.org/1999/xhtml" href="a.css"/>'), 'from another file'],
  'an embedded EMF': [svgOf(image('data:image/x-emf;base64,AQAAAA==')), 'a picture of a kind'],
  'an animated address': [svgOf('<a><set attributeName="href" to="javascript:ran"/></a>'), 'changes a link'],
  'an entity from HTML': [svgOf('<text>a&nbsp;b</text>'), 'uses &nbsp;'],
  'an entity from a file': [`<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>${svgOf('<text>&a;</text>')}`, 'uses &a;'],
  'entities that multiply': [
    `<!DOCTYPE svg [<!ENTITY a "${'a'.repeat(9000)}">]>${svgOf('&a;'.repeat(9000))}`,
    'too much text',
  ],
  'deep groups': [svgOf('<g>'.repeat(9000)), 'too many groups'],
  'no size': [svgOf(box, ''), 'no width and height'],
  'a size in percent alone': [svgOf(box, 'width="100%" height="100%"'), 'no width and height'],
  'a width of zero': [svgOf(box, 'width="0" height="9" viewBox="0 0 9 9"'), 'no width and height'],
  'an empty viewBox': [svgOf(box, 'viewBox="0 0 0 0"'), 'no width and height'],
};
