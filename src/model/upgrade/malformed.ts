// The slips in a Cluster manifest that would make it look as if it changed nothing. They are found without a server.
import { at, isRecord, record, text, type Fields } from '../../inventory/fields';

const TOPOLOGY_FIELDS = ['class', 'classRef', 'version', 'variables', 'controlPlane', 'workers'];

/** Labels, annotations and the topology itself may hold any key. */
function strayTopology(value: unknown, path: string): string | undefined {
  if (/^(spec\.topology|metadata\.(labels|annotations)|status)$/.test(path) || !isRecord(value)) return undefined;
  if (path !== 'spec' && 'topology' in value) return path ? `${path}.topology` : 'topology';
  return Object.entries(value)
    .map(([key, item]) => strayTopology(item, path ? `${path}.${key}` : key))
    .find(Boolean);
}

/** As a clause. */
export function whyMalformed(manifest: Fields): string | undefined {
  const stray = strayTopology(manifest, '');
  if (stray) return `it has ${stray} in place of spec.topology; check the indentation`;
  const spec = record(manifest, 'spec');
  const outside = TOPOLOGY_FIELDS.find((field) => field in spec);
  if (outside) return `it has spec.${outside} in place of spec.topology.${outside}; check the indentation`;
  if ('topology' in spec && !isRecord(spec.topology)) return 'spec.topology is not a map; check the indentation';
  const version = text(manifest, 'apiVersion')?.split('/').pop();
  const [wrong, right] = version === 'v1beta1' ? ['classRef', 'class'] : ['class', 'classRef.name'];
  const isKnown = version === 'v1beta1' || version === 'v1beta2';
  return isKnown && at(spec, `topology.${wrong}`) !== undefined
    ? `${version} has no spec.topology.${wrong}; the class is in spec.topology.${right}`
    : undefined;
}
