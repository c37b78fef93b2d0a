import type { Locator } from '@playwright/test';

/** Pastes at the caret, as from another program. `target` is the text that has the focus. */
export const pasteHtml = (target: Locator, html: string) =>
  target.evaluate((element, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    clipboardData.setData('text/plain', html.replace(/<[^>]*>/g, ''));
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, html);

const span = (words: string, style = '') =>
  `<span style="font-size:11pt;font-family:Arial,sans-serif;color:#cc0000;font-weight:400;white-space:pre-wrap;${style}">${words}</span>`;
const line = (inner: string) => `<p dir="ltr" style="line-height:1.38;text-align:center">${inner}</p>`;
const item = (words: string) => `<li dir="ltr" style="list-style-type:disc">${line(span(words))}</li>`;
const link = (href: string, words: string) =>
  `<a href="${href}" style="text-decoration:none">${span(words, 'text-decoration:underline')}</a>`;
const row = (...cells: string[]) =>
  `<tr>${cells.map((cell) => `<td style="padding:5pt">${line(cell)}</td>`).join('')}</tr>`;

/** HTML in the form that Google Docs puts on the clipboard. */
export const fromGoogleDocs = `<meta charset="utf-8"><b style="font-weight:normal" id="docs-internal-guid-1">${[
  `<h1 dir="ltr">${span('From Docs', 'font-weight:700')}</h1>`,
  line(
    span('Plain, ') +
      span('bold ', 'font-weight:700') +
      span('and ') +
      span('slanted', 'font-style:italic') +
      span(', with ') +
      link('https://example.org/a', 'a source') +
      span('.'),
  ),
  '<br>',
  `<h2 dir="ltr">${span('Its list')}</h2>`,
  `<ul>${item('Outer')}<ul>${item('Inner')}</ul>${item('Last')}</ul>`,
  `<div dir="ltr"><table><colgroup><col><col></colgroup><tbody>${row(span('Tool', 'font-weight:700'), span('Use'))}${row(span('a | b'), link('https://example.org/b', 'In a cell'))}</tbody></table></div>`,
].join('')}</b><br class="Apple-interchange-newline">`;

export const wordItem = (level: number, marker: string, words: string) =>
  `<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span></span><![endif]>${words}<o:p></o:p></p>`;

/** HTML in the form that Word puts on the clipboard, where list items are paragraphs. */
export const fromWord = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style><!-- p.MsoNormal {margin:0cm} --></style></head>
<body lang=EN-IN><!--StartFragment-->
<h2><a name="_Toc1"></a>From Word<o:p></o:p></h2>
<p class=MsoNormal><u><span style='color:red'>Marked</span></u> and <b>strong</b>, over
two lines.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
${wordItem(1, '1.', 'First')}
${wordItem(2, 'o', 'Below')}
${wordItem(1, '2.', 'Second')}
<p class=MsoNormal>Between.<o:p></o:p></p>
${wordItem(1, '·', 'Bullet')}
<!--EndFragment--></body></html>`;
