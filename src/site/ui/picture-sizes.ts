import { decodedAddress } from '../../content/addresses';

/** What the publisher knows of a picture. An SVG has no `id`, because one file serves every width. */
export interface PictureFacts {
  id?: string;
  width: number;
  height: number;
}

/** A picture's address with its facts, which a draft's picture may lack. */
export type PictureSource = { src: string } & Partial<PictureFacts>;

export const sourceOf = ({ pictures }: { pictures?: Record<string, PictureFacts> }, src = ''): PictureSource => ({
  src,
  ...pictures?.[decodedAddress(src)],
});

/** The widest that a phone is offered: twice the width of a large one. More pixels would not show. */
export const phoneWidth = 960;

const widths = [160, 480, phoneWidth, 1440, 2400];

/** The widths that a picture is made in. It is never enlarged. */
export const widthsFor = (width: number) => [...new Set(widths.map((each) => Math.min(each, width)))];

export const sizedFolder = '/media/sized/';

export const sizedPath = (id: string, width: number) => `${sizedFolder}${id}-${width}.webp`;
