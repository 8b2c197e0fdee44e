import { flag, list, text, texts } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';

export function storageVersion(crd: KubeObject): string | undefined {
  const stored = list(crd, 'spec.versions').find((version) => flag(version, 'storage'));
  return text(stored, 'name');
}

export function oldStoredVersions(crd: KubeObject): string[] {
  const storage = storageVersion(crd);
  return storage ? texts(crd, 'status.storedVersions').filter((version) => version !== storage) : [];
}
