import type { SiteDatabase } from '../site-database';
import type { Row } from '../snapshot-rows';

export function updateSearchIndex(_database: SiteDatabase, _rows: Row[]): void {}
