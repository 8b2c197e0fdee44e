import type { Metadata } from './object';

/** The API versions that the field managers of one CRD's objects name. */
export interface FieldManagerReading {
  /** The name of the CRD. */
  crd: string;
  /** Only the objects on which a manager names another version than the storage version. */
  objects: Pick<Metadata, 'namespace' | 'name' | 'managerVersions'>[];
  /** Why the objects could not be listed. */
  error?: string;
}
