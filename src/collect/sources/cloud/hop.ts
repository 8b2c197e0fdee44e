// Asks the cloud what the servers of one hop will need.
import type { CloudFlavor, CloudQuota, CloudReading, GroupInCloud } from '../../../inventory/cloud';
import { at, text } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import { rollingGroups, type RollingGroup } from '../../../model/cloud/rolling-groups';
import { serverIdOf } from '../../../model/cloud/server';
import type { ImageWanted } from '../../../model/cloud/template';
import { whenTrue } from '../../../model/conditions';
import type { Model } from '../../../model/model';
import type { Proposal } from '../../../model/upgrade/proposal';
import { present, uniqueBy } from '../../../util/collections';
import { addressQuotas } from './addresses';
import { findFlavors, findImages, findServerGroups, flavorFrom, hasKeyPair } from './lookups';
import type { Project } from './project';
import { computeQuotas, portQuotas, volumeLimits } from './quotas';
import { readServer } from './servers';
import type { Tally } from './tally';

/** An ORC Image stands for the image whose ID it reports. CAPO waits until it is available, so the cloud is not asked before. */
function resolved(image: ImageWanted | undefined, namespace: string, { snapshot }: Model): ImageWanted | undefined {
  if (!image?.orcImage) return image;
  const object = snapshot.get(KINDS.Image, namespace, image.orcImage);
  const id = whenTrue(object, 'Available') && text(object, 'status.id');
  return id ? { id } : undefined;
}

async function runningFlavor({ group, before }: RollingGroup, project: Project): Promise<CloudFlavor | undefined> {
  const [id] = present(group.machines.filter(({ stage }) => stage === 'ready').map(serverIdOf));
  const ofServer = id ? flavorFrom(at(await readServer(id, project), 'flavor')) : undefined;
  return ofServer ?? (before.flavor && (await findFlavors(before.flavor, project))[0]);
}

async function readGroup(rolling: RollingGroup, project: Project, tally: Tally, model: Model) {
  const { before, after } = rolling;
  const { cluster, look } = tally;
  const infrastructure = await look.infrastructureOf(cluster);
  const image = resolved(after.image, cluster.namespace, model);
  const hasVolumes = Boolean(after.volumes?.length ?? before.volumes?.length);
  const serverGroups = tally.attempt(after.serverGroup && findServerGroups(after.serverGroup, project));
  const [flavors, running, images, keyPair, oldAddresses, addresses, compute, ports, volumes] = await Promise.all([
    tally.attempt(after.flavor && findFlavors(after.flavor, project)),
    tally.attempt(runningFlavor(rolling, project)),
    tally.attempt(image && findImages(image, project)),
    // A key pair belongs to a user, so another login sees other ones.
    tally.attempt(after.keyPair && !look.own ? hasKeyPair(after.keyPair, project) : undefined),
    tally.attempt(before.ports && addressQuotas(before.ports, infrastructure, project)),
    tally.attempt(after.ports && addressQuotas(after.ports, infrastructure, project)),
    tally.attempt(serverGroups.then((groups = []) => computeQuotas(project, groups))),
    tally.attempt(portQuotas(project)),
    tally.attempt(hasVolumes ? volumeLimits(project) : undefined),
  ]);
  const scopes = (quotas: CloudQuota[] = []) => quotas.map(({ scope }) => scope);
  const group: GroupInCloud = {
    name: rolling.group.name,
    project: project.scope,
    flavors,
    images,
    serverGroups: await serverGroups,
    hasKeyPair: keyPair,
    runningFlavor: running,
    defaultVolumeType: volumes?.defaultVolumeType,
    largestVolumeGiB: volumes?.largestVolumeGiB,
    addresses: addresses && { before: scopes(oldAddresses), after: scopes(addresses) },
  };
  return { group, quotas: present([compute, ports, addresses, volumes?.quotas]).flat() };
}

export async function readHop(hop: Proposal, tally: Tally, model: Model): Promise<CloudReading> {
  const read = async (rolling: RollingGroup) => {
    const project = await tally.enter(rolling.after.identityRef);
    return project && tally.attempt(readGroup(rolling, project, tally, model));
  };
  const answers = present(await Promise.all(rollingGroups(hop).map(read)));
  return {
    ...tally.reading(),
    target: hop.className,
    groups: answers.map(({ group }) => group),
    quotas: uniqueBy(
      answers.flatMap(({ quotas }) => quotas),
      ({ resource, scope }) => `${resource} ${scope}`,
    ),
  };
}
