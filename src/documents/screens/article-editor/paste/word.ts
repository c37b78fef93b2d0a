import { checkHtmlSize } from './size';

export function parseHtml(html: string): Document {
  checkHtmlSize(html);
  // Outside a table, the parser would ignore rows and cells, and run their text together.
  const isTablePart = /^<(t[dhr]|thead|tbody|col|colgroup)\b/i.test(html.replace(/^\s*<meta[^>]*>/i, '').trimStart());
  return new DOMParser().parseFromString(isTablePart ? `<table>${html}</table>` : html, 'text/html');
}

/**
 * Word hides its text boxes, shapes, equations and objects in HTML comments, and shows other programs a picture of
 * each. This puts a text box's text after its paragraph, and gives the others the elements that a web page would use.
 */
export function revealWordObjects(page: Document) {
  const comments: Comment[] = [];
  const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_COMMENT);
  while (walker.nextNode()) comments.push(walker.currentNode as Comment);
  const pictures = new Map([...page.images].map((image) => [image.getAttribute('v:shapes')?.split(' ')[0], image]));
  const lastBoxAfter = new Map<Element | Comment, Element>();

  for (const comment of comments) {
    const { data } = comment;
    if (!comment.isConnected) continue;
    if (data.startsWith('[if gte msEquation')) {
      if (comment.nextSibling?.nodeValue === '[if !msEquation]') comment.nextElementSibling?.remove();
      comment.replaceWith(page.createElement('math'));
    } else if (data.includes('<o:OLEObject')) {
      pictures.get(data.match(/ShapeID="([^"]*)"/)?.[1] ?? '')?.remove();
      comment.replaceWith(page.createElement('object'));
    } else if (data.startsWith('[if gte vml')) {
      const shapes = parseHtml(data.slice(data.indexOf('>') + 1));
      const boxes = [...shapes.getElementsByTagName('v:textbox')];
      const images = [...shapes.querySelectorAll('[id]')].flatMap(({ id }) => pictures.get(id) ?? []);
      if (!boxes.length && data.includes('<v:imagedata')) {
        if (!images.length) comment.replaceWith(Object.assign(page.createElement('img'), { src: 'file:///' }));
        continue;
      }
      for (const image of images) image.remove();
      if (!boxes.length) comment.replaceWith(page.createElement('canvas'));
      const paragraph = comment.parentElement?.closest('p, h1, h2, h3, h4, h5, h6') ?? comment;
      for (const box of boxes) {
        const text = page.createElement('div');
        text.append(box);
        (lastBoxAfter.get(paragraph) ?? paragraph).after(text);
        lastBoxAfter.set(paragraph, text);
      }
    }
  }
}
