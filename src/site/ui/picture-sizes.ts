import { decodeAddress } from '../../content/addresses';

/** A picture's id and dimensions, read at publish time. An SVG has no `id`, because one file serves every width. */
export interface PictureInfo {
  id?: string;
  width: number;
  height: number;
  /** The resized copies of an animation hold only its first frame. */
  animated?: boolean;
}

/** A picture's URL with its id and dimensions, which may be unknown in a draft. */
export type PictureSource = { src: string } & Partial<PictureInfo>;

export const sourceOf = ({ pictures }: { pictures?: Record<string, PictureInfo> }, src = ''): PictureSource => ({
  src,
  ...pictures?.[decodeAddress(src)],
});

/** The widest image served to a phone: twice the CSS width of a large phone. More pixels would not show. */
export const phoneWidth = 960;

const widths = [160, 480, phoneWidth, 1440, 2400];

/** The widths that a picture is resized to. It is never enlarged. */
export const widthsFor = (width: number) => [...new Set(widths.map((each) => Math.min(each, width)))];

export const sizedFolder = '/media/sized/';

export const sizedPath = (id: string, width: number) => `${sizedFolder}${id}-${width}.webp`;
