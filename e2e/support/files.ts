import type { Page } from '@playwright/test';

/** Drops or pastes files, by name, on whatever has the focus. */
export const dropOrPaste = (page: Page, way: 'drop' | 'paste', files: Record<string, Buffer>) =>
  page.evaluate(
    ({ way, files }) => {
      const data = new DataTransfer();
      for (const [name, bytes] of files)
        data.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name));
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.activeElement.dispatchEvent(
        way === 'drop' ? new DragEvent(way, options) : new ClipboardEvent(way, options),
      );
    },
    { way, files: Object.entries(files).map(([name, bytes]) => [name, bytes.toString('base64')]) },
  );
