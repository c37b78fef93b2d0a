import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { parse } from 'yaml';

export interface Size {
  articles: number;
  pages: number;
  pictures: number;
}

/** What is added to the 16 articles and 30 or so pages that ship. */
export const sizes = {
  small: { articles: 1, pages: 1, pictures: 0 },
  middle: { articles: 144, pages: 270, pictures: 0 },
  large: { articles: 1000, pages: 300, pictures: 500 },
};

const read = (file: string) => readFileSync(`content/${file}`, 'utf8');

const sentences = readdirSync('content/articles').flatMap(
  (file) => read(`articles/${file}`).match(/(?<=\. )[A-Z][\w ,]{40,160}\./g) ?? [],
);
const { tags } = parse(read('tags.yaml'));
const models = ['enterprise', 'smb', 'government', 'mssp', 'reseller'].map((name) =>
  read(`pages/${readdirSync('content/pages').find((file) => file.endsWith(`${name}.yaml`))}`),
);

/** Gives the same numbers on every run. */
function randomFrom(seed: number) {
  let state = seed + 1;
  return (below: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

/** About 2,000 words in sections, of sentences from the shipped articles, with links, a list and a few rare words. */
export function sampleArticle(number: number, { articles, pictures }: Size): string {
  const random = randomFrom(number * 7919);
  const sentence = () => sentences[random(sentences.length)];
  const paragraph = () =>
    `${sentence()} ${sentence()} **Sample${random(20_000)}**: ${sentence()} ${sentence()} ${sentence()}`;
  const link = () => (articles ? `/blogs/sample-${random(articles)}` : '/blogs');
  const section = (at: number) =>
    `## Part ${at + 1}\n\n${paragraph()}\n\n${paragraph()} See [another sample](${link()}).\n\n- ${sentence()}\n- ${sentence()}\n\n${paragraph()}`;
  const day = new Date(Date.UTC(2022, 0, 1 + number)).toISOString().slice(0, 10);
  return `---
title: Sample article ${number}
description: ${sentence().slice(0, 150)}
published: ${day}
tags: [${[...new Set([tags[random(tags.length)], tags[random(tags.length)]])]}]
${number < pictures ? `cover: /media/sample-${number}.jpg` : ''}
---

${Array.from({ length: 8 }, (_, at) => section(at)).join('\n\n')}
`;
}

const samplePage = (number: number) =>
  models[number % models.length]
    .replace(/^path: .*/m, `path: /samples/page-${number}`)
    .replace(/^title: .*/m, `title: Sample page ${number}`);

const samplePicture = (number: number) =>
  sharp({
    create: { width: 640, height: 420, channels: 3, background: { r: number % 250, g: (number >> 3) * 4, b: 90 } },
  })
    .jpeg()
    .toBuffer();

/** The files that bring the shipped site up by this much. */
export async function sampleFiles(size: Size): Promise<Record<string, string | Buffer>> {
  const files: Record<string, string | Buffer> = {};
  for (let at = 0; at < size.articles; at++) files[`articles/sample-${at}.md`] = sampleArticle(at, size);
  for (let at = 0; at < size.pages; at++) files[`pages/sample-${at}.yaml`] = samplePage(at);
  for (let at = 0; at < size.pictures; at++) files[`media/sample-${at}.jpg`] = await samplePicture(at);
  return files;
}
