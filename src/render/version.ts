import { perObject } from '../lib/memo';
import { hashOf } from './file-cache';

const ofObject = perObject((value: object) => hashOf(JSON.stringify(value)));

/** A hash of a value's JSON. It is computed once for each object, so the object must never be changed afterwards. */
export const versionOf = (value?: unknown): string =>
  typeof value === 'object' && value ? ofObject(value) : hashOf(JSON.stringify(value ?? null));
