import { COMMON_FIELDS } from '../../../inventory/field-patterns';
import { record } from '../../../inventory/fields';
import type { KindSpec } from '../../../inventory/kinds';
import type { KubeObject } from '../../../inventory/object';
import { WORKLOAD_ANNOTATIONS } from '../../../inventory/workload';
import { pick, shapeOf } from '../../bundle/pick';

/** Returns a function that cuts an object to the fields that its kind declares for a workload cluster. */
export function trimmer({ workload }: KindSpec): (object: KubeObject) => KubeObject {
  const shape = shapeOf([...COMMON_FIELDS, ...(workload?.keep ?? [])]);
  shape.delete('metadata');
  return (object) => {
    const { apiVersion, kind, metadata } = object;
    const annotations = Object.entries(metadata.annotations).filter(([key]) => WORKLOAD_ANNOTATIONS.includes(key));
    return {
      ...record(pick(object, shape), ''),
      apiVersion,
      kind,
      metadata: { ...metadata, annotations: Object.fromEntries(annotations) },
    };
  };
}
