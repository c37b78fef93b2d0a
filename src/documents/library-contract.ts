export interface MediaUse {
  /** The document's path below `content/`. */
  file: string;
  title: string;
  state: 'published' | 'scheduled' | 'draft';
}

export interface LibraryItem {
  /** What documents write, such as `/media/team.jpg`. */
  address: string;
  bytes: number;
  width: number | null;
  height: number | null;
  alt: string;
  /** Empty for a file that came with the release. */
  addedAt: string;
  /** A small copy and a larger one, if it is a picture. */
  thumbnail?: string;
  preview?: string;
  /** Visitors can open it at its address. */
  isPublic: boolean;
  uses: MediaUse[];
}
