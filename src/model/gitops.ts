import type { KubeObject } from '../inventory/object';

export type GitOpsOwner = 'Flux' | 'Argo CD' | 'Helm';

export interface GitOpsMarker {
  owner: GitOpsOwner;
  place: 'labels' | 'annotations';
  key: string;
  /** Without it, any value counts. */
  value?: string;
}

/** The surest come first: a chart that Flux or Argo CD renders carries Helm's labels too. */
export const GITOPS_MARKERS: GitOpsMarker[] = [
  { owner: 'Flux', place: 'labels', key: 'kustomize.toolkit.fluxcd.io/name' },
  { owner: 'Flux', place: 'labels', key: 'helm.toolkit.fluxcd.io/name' },
  { owner: 'Argo CD', place: 'annotations', key: 'argocd.argoproj.io/tracking-id' },
  { owner: 'Argo CD', place: 'labels', key: 'argocd.argoproj.io/instance' },
  { owner: 'Helm', place: 'annotations', key: 'meta.helm.sh/release-name' },
  { owner: 'Argo CD', place: 'labels', key: 'app.kubernetes.io/instance' },
  { owner: 'Helm', place: 'labels', key: 'app.kubernetes.io/managed-by', value: 'Helm' },
];

export function gitOpsMarker({ metadata }: KubeObject): GitOpsMarker | undefined {
  return GITOPS_MARKERS.find(({ place, key, value }) =>
    value === undefined ? key in metadata[place] : metadata[place][key] === value,
  );
}

/** The tool that applies the object from Git or from a chart, and would revert a direct edit. */
export const gitOpsOwner = (object: KubeObject): GitOpsOwner | undefined => gitOpsMarker(object)?.owner;
