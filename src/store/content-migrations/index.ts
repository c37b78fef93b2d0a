import type { Migration } from '../migrate';
import { revisions } from './001-revisions';
import { drafts } from './002-drafts';
import { library } from './003-library';
import { renames } from './004-renames';
import { oneZone } from './005-one-zone';
import { documentsAsData } from './006-documents-as-data';
import { sharedCache } from './007-shared-cache';
import { generalBlocks } from './008-general-blocks';
import { publishRequests } from './009-publish-requests';
import { replacements } from './010-replacements';
import { imported } from './011-imported';

/** As `migrations`, for the tables of `store.content`. */
export const contentMigrations: Record<string, Migration> = {
  '001-revisions': revisions,
  '002-drafts': drafts,
  '003-library': library,
  '004-renames': renames,
  '005-one-zone': oneZone,
  '006-documents-as-data': documentsAsData,
  '007-shared-cache': sharedCache,
  '008-general-blocks': generalBlocks,
  '009-publish-requests': publishRequests,
  '010-replacements': replacements,
  '011-imported': imported,
};
