import { KINDS, qualifiedResource } from '../../../inventory/kinds';
import { nameOf, refOf } from '../../../inventory/object';
import { conditions } from '../../../model/evidence';
import { undiscoveredExtensions } from '../../../model/platform/extensions';
import { PROVIDERS } from '../../../model/platform/providers';
import { addressOf } from '../../../model/platform/webhooks';
import { listOf } from '../../../util/words';
import type { Context } from '../../check';

/** The ExtensionConfigs that keep Cluster API from starting, and the way out. */
export function extensionObstacle({ model, commands }: Context) {
  const undiscovered = undiscoveredExtensions(model);
  // One that no provider serves comes first: it does not mend itself when a provider is back.
  const { extension } = undiscovered.find(({ extension }) => !extension.provider) ?? undiscovered[0] ?? {};
  if (!extension) return undefined;
  const name = nameOf(extension.owner);
  const address = addressOf(extension);
  return {
    provider: extension.provider,
    object: refOf(extension.owner),
    what: `ExtensionConfig ${listOf(undiscovered.map(({ extension: { owner } }) => nameOf(owner)))} cannot be discovered`,
    help: extension.provider
      ? `Make ${PROVIDERS[extension.provider].title} answer at ${address}, with a certificate that the ExtensionConfig's CA bundle signs. Do not delete the ExtensionConfig: upgrades would skip the addons.`
      : `Make the extension answer at ${address}. If it was uninstalled, delete ExtensionConfig ${name}. While Cluster API is down, its webhooks answer only in the minute after each start, so a write may have to be repeated.`,
    evidence: conditions(...undiscovered.map(({ discovery }) => discovery)),
    inspect: commands.kubectl(['describe', qualifiedResource(KINDS.ExtensionConfig), name]),
  };
}
