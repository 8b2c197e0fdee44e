// A template's result is read as YAML, so a flavor named 101 or the permissions 0644 become numbers. The API server
// then refuses the object. These are the fields that patches usually write.
import { isRecord, type Fields } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { isUnknown } from './unknown-value';

type Rule = [path: RegExp, type: 'string' | 'number'];

const KUBEADM: Rule[] = [
  [/\/(files\/\d+\/(path|owner|permissions|content)|(pre|post)KubeadmCommands\/\d+|certSANs\/\d+)$/, 'string'],
  [/extraArgs\/(\d+\/value|[^\d/][^/]*)$/i, 'string'],
];

const RULES: Partial<Record<string, Rule[]>> = {
  [KINDS.OpenStackMachineTemplate.kind]: [
    [/^\/(flavor|flavorID|sshKeyName|rootVolume\/type|(image|serverGroup)\/(id|filter\/name))$/, 'string'],
    [/^\/rootVolume\/sizeGiB$/, 'number'],
  ],
  [KINDS.OpenStackClusterTemplate.kind]: [
    [/^\/((externalNetwork|network|router)\/id|managedSubnets\/\d+\/(cidr|dnsNameservers\/\d+))$/, 'string'],
    [/^\/networkMTU$/, 'number'],
  ],
  [KINDS.KubeadmControlPlaneTemplate.kind]: KUBEADM,
  [KINDS.KubeadmConfigTemplate.kind]: KUBEADM,
};

export interface Misfit {
  /** A JSON pointer from `spec.template.spec`. */
  pointer: string;
  /** A clause. */
  why: string;
}

const typeOf = (value: unknown) => (Array.isArray(value) ? 'list' : isRecord(value) ? 'map' : typeof value);

function misfitsAt(value: unknown, pointer: string, rules: Rule[]): Misfit[] {
  if (value === null || value === undefined || isUnknown(value)) return [];
  const [, type] = rules.find(([path]) => path.test(pointer)) ?? [];
  if (type) {
    return typeOf(value) === type ? [] : [{ pointer, why: `must be a ${type}, and renders as a ${typeOf(value)}` }];
  }
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, item]) => misfitsAt(item, `${pointer}/${key}`, rules));
}

/** The fields of a patched template that the API server would refuse. */
export function misfitsIn(spec: Fields, kind: string): Misfit[] {
  const lacksFlavor =
    kind === KINDS.OpenStackMachineTemplate.kind && !spec.flavorID && (spec.flavor === null || spec.flavor === '');
  return [
    ...misfitsAt(spec, '', RULES[kind] ?? []),
    ...(lacksFlavor ? [{ pointer: '/flavor', why: 'renders as nothing' }] : []),
  ];
}
