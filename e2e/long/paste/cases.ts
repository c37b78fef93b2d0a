import { readFileSync } from 'node:fs';
import { over } from '../../../src/content/rich-text/limit-fault';
import { fromGoogleDocs, fromWord, wordItem } from '../../support/paste';

const file = (name) => readFileSync(new URL(`${name}.html.txt`, import.meta.url), 'utf8');
const numbering = 'Lists are now numbered 1, 2, 3: check any text that refers to their items.';
const refused = (limit) => `! Nothing was pasted: ${over[limit]}.`;
const docs = (html) => `<meta charset="utf-8"><b style="font-weight:normal" id="docs-internal-guid-1">${html}</b>`;
const mono = (text) => `<span style="font-family:'Courier New',monospace;white-space:pre-wrap">${text}</span>`;

/** Each case is its name, the clipboard's HTML, the article as `outline` writes it, and any message ("!" if a failure). */
export const pastes = [
  [
    'Google Docs',
    fromGoogleDocs,
    '## From Docs ¶ Plain, **bold **and _slanted_, with [a source](https://example.org/a). ¶ ### Its list ¶ ul(Outer ul(Inner); Last) ¶ table(Tool|Use / a | b|[In a cell](https://example.org/b)) ¶ ',
  ],
  [
    'Word',
    fromWord,
    '## From Word ¶ Marked and **strong**, over two lines. ¶ ol1(First ul(Below); Second) ¶ Between. ¶ ul(Bullet)',
  ],
  ['Word Online', file('word-online'), '## First steps ¶ ol1(Isolate ol1(Laptops); Report)', numbering],
  ['a link into the Doc', file('docs-inner-link'), 'Jump to the prices. ¶ ## Prices ¶ On request.'],
  ['a list that skips a level', file('docs-list-skips-level'), 'ul(Contain ul(First, copy the disk; Then wipe it))'],
  ['a list that starts nested', file('docs-list-starts-nested'), 'ol1(First, copy the disk) ¶ ol1(Then wipe it)'],
  [
    'superscript',
    file('superscript'),
    'We read 10^9^ events a day, with keys of 2^128^. ¶ Breaches rose by 40^2^ in 2025^3^.',
  ],
  [
    'lines in cells',
    file('table-cells'),
    'table(Plan|Holds / Start|Seats: 10⏎5 sites / Plus|• EDR⏎• NDR / Pro|All) ¶ ',
  ],
  ['a comment', file('word-comment'), 'We contain most attacks in minutes.', 'Left out: 1 reviewer’s comment.'],
  [
    'letters',
    file('word-list-letters'),
    'ol1(Scanning; Defacement) ¶ Clause (b) applies to you. ¶ ol3(Ransomware)',
    numbering,
  ],
  ['symbols', file('word-symbols'), 'table(Feature|Us|Them / Rollback|✓|✗) ¶ Alert → incident in 50 μs'],
  [
    'private and unknown symbols',
    '<p>1 <font face=Symbol>\uf0b3</font> 0<span style="font-family:Webdings">Z</span>',
    '1 ≥ 0',
    '! Left out: 1 symbol from a picture font.',
  ],
  [
    'tracked changes',
    `<p>Costs <span class=msoDel><del cite="mailto:R" datetime="2026">10</del></span><span class=msoIns><ins cite="mailto:R">12</ins></span>, <del>not 9</del>`,
    'Costs 12, ~~not 9~~',
    'Left out: 1 tracked deletion.',
  ],
  ['a deletion that Word hides', `<style>span.msoDel{display:none}</style><p>A<span class=msoDel>B</span>`, 'A'],
  [
    'hidden text',
    `<style>.h{display:none} @media print{.p{display:none}}</style><p class=p>Seen<span style='mso-hide:all'>a</span><span class=h>b</span><span hidden>c</span><span class=sr-only>d</span>`,
    'Seen',
  ],
  ['nothing but hidden text', '<p hidden>Secret</p>', ''],
  [
    'footnotes',
    `<p>Fact<a href="#_ftn1"><span class=MsoFootnoteReference><![if !supportFootnotes]>[1]<![endif]></span></a></p><div style='mso-element:footnote-list'><br clear=all><hr><div style='mso-element:footnote'><p><a href="#_ftnref1"><span class=MsoFootnoteReference>[1]</span></a> Source</p></div></div>`,
    'Fact^[1]^ ¶ --- ¶ ^[1]^ Source',
  ],
  [
    'LibreOffice',
    `<p>Fact<a class="sdfootnoteanc" href="#sdfootnote1sym"><sup>1</sup></a><!-- A note --></p><ol><li><p>One</p><ol type="i"><li><p>Sub</p></ol></ol><div id="sdfootnote1"><p><a class="sdfootnotesym" href="#sdfootnote1anc">1</a>Source</p></div>`,
    'Fact^1^ ¶ ol1(One ol1(Sub)) ¶ ^1^Source',
    numbering,
  ],
  [
    'Excel',
    `<style><!--td{font-weight:400} .xl65{font-weight:700} .font5{vertical-align:sub}--></style><table><tr><td class=xl65>Gas<td>Note<tr><td class=xl65>CO<font class=font5>2</font><td>a<br style="mso-data-placement:same-cell">\n b<tr style='display:none'><td>Cost<td>4<tr><td colspan=2 style='mso-ignore:colspan'>Spills</table>`,
    'table(Gas|Note / **CO****~2~**|a⏎b / Spills|) ¶ ',
  ],
  ['one cell from Sheets', '<google-sheets-html-origin><table><tr><td>42</td></tr></table>', '42'],
  ['rows without their table', '<tr><td>10</td><td>5</td></tr>', 'table(10|5) ¶ '],
  [
    'merged cells',
    '<table><caption>Plans</caption><tr><td>a<td>b<td>c<tr><td colspan=3>Part<tr><td rowspan=2>d<td colspan=2>Yes<tr><td>e</table>',
    'Plans ¶ table(a|b|c / Part|| / d|Yes|Yes / d|e|) ¶ ',
    'Merged cells were split, with their text in each.',
  ],
  [
    'a table in a cell',
    '<table><tr><td>a<td><table><tr><td>1<td>2<tr><td>3<td>4</table></table>',
    'table(a|1 | 2⏎3 | 4) ¶ ',
  ],
  [
    'a mail’s layout',
    '<table role=presentation><tr><td><h1>News</h1><td>Text<img width="1" src="https://example.org/t.gif"></table>',
    '## News ¶ Text',
  ],
  [
    'Roman and legal numbers',
    wordItem(1, 'iv.', 'Four') + wordItem(1, 'v.', 'Five') + wordItem(2, '5.1', 'Part'),
    'ol4(Four; Five ol1(Part))',
    numbering,
  ],
  ['the letter i', wordItem(1, 'h)', 'Eight') + wordItem(1, 'i)', 'Nine'), 'ol8(Eight; Nine)', numbering],
  [
    'numbers that are words',
    (wordItem(1, 'Step 1:', 'Plan') + wordItem(1, '2.1', 'Scope').replace(/(<\/?)p\b/g, '$1h2')).replaceAll(
      'Symbol',
      'Arial',
    ),
    'Step 1: Plan ¶ ## 2.1 Scope',
  ],
  ['text after a nested list', '<ol start=3><li>a<ul><li>b</ul>c<li value=7>d</ol>', 'ol3(a ul(b) c) ¶ ol7(d)'],
  [
    'checklists',
    `<ul><li role=checkbox aria-checked=true><img aria-roledescription=checkbox src="data:image/png;base64,AA"><p>Docs</p><li><input type=checkbox> GitHub</ul><ul class=inline-task-list><li class=checked>Confluence</ul>`,
    'ul(☑ Docs; ☐ GitHub; ☑ Confluence)',
  ],
  [
    'code',
    '<p>Run <code>ls {name}</code></p><pre><code class="language-sh">if a\n\t<b>b</b><br>fi\n</code></pre>',
    'Run `ls {name}` ¶ code:sh(if a\n\tb\nfi) ¶ ',
  ],
  [
    'monospace lines',
    docs(`<p>${mono('a {')}</p><br><p>${mono('  ')}${mono('b')}</p><p>Text</p>`),
    'code:(a {\n\n  b) ¶ Text',
  ],
  [
    'a code editor',
    '<div style="font-family:Consolas,monospace;white-space:pre"><div><span>a</span></div><br><div><span>\t</span><span>b</span></div></div>',
    'code:(a\n\n\tb) ¶ ',
  ],
  [
    'a text box',
    `<p>Be<!--[if gte vml 1]><v:shape id="Box"><v:textbox><![if !mso]><table><tr><td><![endif]><div><p>Boxed</p></div><![if !mso]></td></tr></table><![endif]></v:textbox></v:shape><![endif]--><![if !vml]><img src="file:///a.png" v:shapes="Box"><![endif]>fore</p><p>After</p>`,
    'Before ¶ Boxed ¶ After',
  ],
  [
    'an equation',
    `<p>So <!--[if gte msEquation 12]><m:oMath>x</m:oMath><![endif]--><![if !msEquation]><span><img src="file:///a.png"></span><![endif]> holds</p>`,
    'So holds',
    '! Left out: 1 equation (type it, or add a screenshot of it).',
  ],
  [
    'what cannot be kept',
    '<p>A</p><video src="https://example.org/v">No video</video><iframe src="https://example.org/f"></iframe><img src="https://example.org/a.png"><img src="https://example.org/b.png"><img src="file:///c.png">',
    'A',
    '! Left out: 1 video or sound clip (add it with Insert › Video); 1 embedded object (link to it); 2 pictures on other sites (save each, then add each with the Picture button); 1 picture that the clipboard did not hold (copy and paste it by itself).',
  ],
  [
    'wrapped links',
    `<a href="https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent('https://www.google.com/url?q=https://example.org/a&sa=D')}&data=me">a</a> www.example.org`,
    '[a](https://example.org/a) www.example.org',
  ],
  [
    'scripts',
    '<a href="https://www.google.com/url?q=javascript:alert(1)">Words</a><script>editor.messages.push("ran")</script><svg aria-hidden=true onload="editor.messages.push(1)"></svg>',
    'Words',
    '! Left out: 1 link that is not a web, mail or phone address (the words are kept).',
  ],
  [
    'headings',
    '<p class=MsoTitle>T</p><h1>a</h1><h4>b</h4><h6>c</h6><h1>d</h1>',
    '## T ¶ ### a ¶ #### b ¶ #### c ¶ ### d',
  ],
  ['a title in Docs', docs('<p><span style="font-size:26pt">T</span></p><h1>a</h1>'), '## T ¶ ### a'],
  [
    'a web page',
    '<div style="display:flex"><span>10</span><span>5</span></div><blockquote><q>Hi</q> <img alt="👍" src="https://example.org/e.png"></blockquote><dl><dt>Term<dd>Sense</dl>',
    '10 5 ¶ quote(“Hi” 👍) ¶ **Term** ¶ Sense',
  ],
  [
    'placeholders',
    '<p><span>{na</span><span>me}</span> {tenant}</p>',
    '<name> {tenant}',
    'A name or claim in braces, such as {name}, will show our own wording. To keep the braces, retype it and press Backspace.',
  ],
  ['1,000 columns', `<table><tr>${'<td>a'.repeat(1000)}</table>`, '', refused('tableColumns')],
  ['a huge span', '<table><tr><td colspan=1000000>a<tr><td>b</table>', '', refused('tableColumns')],
  ['1,001 rows', `<table>${'<tr><td>a<td>b'.repeat(1001)}</table>`, '', refused('tableRows')],
  ['10,000 levels', '<ul><li>a'.repeat(10_000), '', refused('nesting')],
  ['21 levels', '<blockquote>a'.repeat(21), '', refused('nesting')],
  ['too much text', `<p>${'a'.repeat(200_001)}`, '', refused('characters')],
];

const table = (...rows) => `<table>${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`;

/** Each case is its name, the article with its selection from « to », the clipboard's HTML, and the result with « at the caret. */
export const places = [
  ['a sentence', '<p>a«d', '<span> b </span><i>c</i> ', 'a b _c_ «d'],
  ['paragraphs in a sentence', '<p>a«x»d', '<p>b<p>c', 'ab ¶ c«d'],
  ['a heading', '<h2>a«d</h2>', '<p>b<ul><li>c</ul>', '## ab ¶ ul(c«) ¶ ## d'],
  ['the start of a heading', '<h2>«c</h2>', '<p>a<p>b', 'a ¶ b« ¶ ## c'],
  ['an empty heading', '<h2>«</h2>', '<p>a', '## a«'],
  ['the level of the heading above', '<h2>a</h2><p>«', '<h5>b</h5><h6>c</h6>', '## a ¶ ### b ¶ #### c«'],
  ['a list in an item', '<ol><li>a«<li>d</ol>', '<ol><li>b<li>c</ol>', 'ol1(a; b; c«; d)'],
  ['a table in an item', '<ul><li>a«d</ul>', table('b|c'), 'ul(a table(b|c) «d)'],
  ['a cell', table('a«e|f'), '<h1>b</h1><ol><li>c<li>d</ol>', 'table(ab⏎1. c⏎2. d«e|f) ¶ '],
  ['cells in empty cells', table('a|b', 'c|«'), table('1|2', '3|4'), 'table(a|b| / c|1|2 / |3|4«) ¶ '],
  ['cells over full cells', table('a«|b', 'c|d'), table('1|2'), 'table(a|b / 1|2« / c|d) ¶ '],
  ['a selection across cells', table('a|b«x', 'y|z»d'), 'c', 'table(a|bc« / |d) ¶ '],
  ['a selection into a table', `<p>a«x</p>${table('y|z»c', 'd|e')}`, 'b', 'ab« ¶ table(|c / d|e) ¶ '],
  ['a selection out of a table', `${table('a«x|y', 'y|y')}<p>z»c`, 'b', 'table(ab«| / |) ¶ c'],
  ['everything', '<p>a<p>b', '<h2>c</h2>', '## c«'],
];
