import type { KindSpec, ReadRule } from './kind';
import { ALL_KINDS, qualifiedResource } from './kinds';

/** The rules of the kinds that describe the management cluster itself, and not what is in one namespace. */
const PLATFORM_RULES: ReadRule[] = ['platform', 'provider', 'selected-namespace'];

export const isPlatformKind = ({ management }: KindSpec): boolean =>
  management !== undefined && PLATFORM_RULES.includes(management.read);

/** Other projects also define one-word kinds such as Cluster, so those need their group. */
function shortestName(kind: KindSpec): string {
  const isAmbiguous = !kind.version && /^[A-Z][a-z]+$/.test(kind.kind);
  return isAmbiguous ? qualifiedResource(kind) : kind.resource;
}

/** A loop, because `kubectl get a,b` prints nothing if one of the kinds is not installed. */
function getEach(kinds: KindSpec[], where: string): string {
  return `for kind in ${kinds.map(shortestName).join(' ')}; do kubectl get $kind ${where} -o yaml; echo ---; done`;
}

/** A shell command that saves every kind that the checks read in the management cluster. */
export function saveCommand(namespace: string): string {
  const kinds = ALL_KINDS.filter(({ management }) => management);
  const inNamespace = getEach(
    kinds.filter((kind) => !isPlatformKind(kind)),
    `-n ${namespace}`,
  );
  return `(${inNamespace}; ${getEach(kinds.filter(isPlatformKind), '-A')}) > objects.yaml`;
}

export const HOW_TO_SAVE = `Save the objects with \`kubectl cso bundle\`, or with: ${saveCommand('NAMESPACE')}`;
