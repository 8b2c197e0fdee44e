import { KINDS } from '../../../inventory/kinds';
import { refOf } from '../../../inventory/object';
import { fact } from '../../../model/evidence';
import { installerOf } from '../../../model/platform/installer';
import type { ProviderChange } from '../../../model/platform/provider-upgrade';
import { PROVIDERS } from '../../../model/platform/providers';
import { mirroredImage, settingsAtRisk, type SettingsAtRisk } from '../../../model/platform/settings';
import { present, unique } from '../../../util/collections';
import { listOf } from '../../../util/words';
import { unverified, type ProviderUpgradeCheck } from '../../check';
import type { FindingDraft } from '../../finding';

export const SETTINGS_REASONS = {
  'mirrored-image': "The provider's image comes from a mirror, and the release's manifest names registry.k8s.io.",
  'needs-variables': 'An upgrade renders the manifest anew, and loses this gate or flag unless its variable is set.',
  'edited-by-hand':
    'An upgrade replaces the Deployment, and no variable keeps this flag, limit, environment variable or scheduling rule.',
};
type Draft = FindingDraft<keyof typeof SETTINGS_REASONS>;
type AtRisk = ProviderChange & SettingsAtRisk;

function needsVariables(atRisk: AtRisk[]): Draft | undefined {
  const lost = atRisk.flatMap(({ deployment, byVariable }) =>
    byVariable.map((setting) => ({ deployment, ...setting })),
  );
  if (!lost[0]) return undefined;
  return {
    severity: 'warning',
    reason: 'needs-variables',
    object: refOf(lost[0].deployment),
    summary: `a manifest that is rendered without variables loses ${listOf(unique(lost.map(({ name }) => name)))}`,
    help: `Set ${listOf(unique(lost.map(({ variable, value }) => `${variable}=${value}`)), Infinity)} for the upgrade.`,
    evidence: lost.map(({ deployment, name, value }) => fact(deployment, name, value)),
  };
}

function editedByHand({ id, deployment, byHand }: AtRisk): Draft | undefined {
  if (!byHand.length) return undefined;
  return {
    severity: 'warning',
    reason: 'edited-by-hand',
    object: refOf(deployment),
    summary: `the new Deployment of ${PROVIDERS[id].title} will lose ${listOf(byHand, 8)}`,
    help: 'No variable keeps this. Save the Deployment first, and set it again after the upgrade.',
    evidence: byHand.map((name) => fact(deployment, name, "not as in the release's manifest")),
  };
}

function fromMirror(changes: ProviderChange[]): Draft | undefined {
  const mirrored = changes.filter(mirroredImage);
  return (
    mirrored[0] && {
      severity: 'warning',
      reason: 'mirrored-image',
      object: refOf(mirrored[0].deployment),
      summary: `the new manifest of ${listOf(mirrored.map(({ id }) => PROVIDERS[id].title))} pulls from registry.k8s.io, and not from the present registry`,
      help: 'Mirror the new images, and set their repository under `images:` in clusterctl.yaml. The old Pods are gone before the new image is pulled.',
      evidence: mirrored.map((change) => fact(change.deployment, 'image', mirroredImage(change) ?? '')),
    }
  );
}

/** The other installers keep their settings in the cluster or in Git, and apply them again. */
const rendersAnew = ({ deployment }: ProviderChange) => ['clusterctl', 'manifests'].includes(installerOf(deployment));

export const settingsWillBeLost: ProviderUpgradeCheck<keyof typeof SETTINGS_REASONS> = {
  run({ changes }, { model }) {
    const read = changes.filter(rendersAnew).map((change) => ({ change, settings: settingsAtRisk(change) }));
    const atRisk = read.flatMap(({ change, settings }) => (settings ? [{ ...change, ...settings }] : []));
    const cannotTell = (message: string) => unverified(KINDS.Deployment.resource, message);
    return present([
      needsVariables(atRisk),
      fromMirror(changes.filter(rendersAnew)),
      ...atRisk.map(editedByHand),
      ...read.map(
        ({ change, settings }) =>
          !settings && cannotTell(`the feature gates of ${PROVIDERS[change.id].title} come from a variable`),
      ),
      read.length > 0 &&
        model.snapshot.contents.source === 'bundle' &&
        cannotTell("a bundle holds the providers' feature gates, but not their other flags"),
    ]);
  },
};
