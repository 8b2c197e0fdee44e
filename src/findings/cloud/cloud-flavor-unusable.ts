import type { CloudFlavor, CloudImage } from '../../inventory/cloud';
import { titleOfWanted } from '../../model/cloud/template';
import { defineFinding } from '../finding';
import {
  cloudFact,
  groupCheck,
  inCloud,
  NOT_RENDERED,
  notAsked,
  type GroupSubject,
  type Obstacle,
} from './cloud-check';

const reasons = {
  missing: 'The project sees no such flavor.',
  'no-disk': 'The flavor has no disk, and the machines have no root volume.',
  'disk-too-small': "The flavor's disk, or the root volume, is smaller than the image needs.",
  'ram-too-small': 'The flavor has less RAM than the image needs.',
  'volume-too-large': "A volume is larger than the project's limit for one volume.",
};
type Found = Obstacle<keyof typeof reasons> | undefined;

const LIST = 'openstack flavor list';
const SET = "Change the Cluster's variable for it with --set.";

const sizesOf = (name: string, { vcpus, ramMiB, diskGiB }: CloudFlavor) =>
  cloudFact(inCloud('Flavor', name), 'size', `${vcpus} vCPUs, ${ramMiB} MiB of RAM, ${diskGiB} GiB of disk`);

const needsOf = ({ id, minRamMiB, minDiskGiB }: CloudImage) =>
  cloudFact(inCloud('Image', id), 'needs', `${minRamMiB} MiB of RAM, ${minDiskGiB} GiB of disk`);

function diskProblem(name: string, flavor: CloudFlavor, image: CloudImage | undefined, subject: GroupSubject): Found {
  const { volumes } = subject.after;
  if (!volumes) return undefined;
  const root = volumes.find(({ isRoot }) => isRoot);
  const object = inCloud('Flavor', name);
  if (!root && !flavor.diskGiB) {
    return {
      reason: 'no-disk',
      object,
      summary: `flavor ${name} has no disk, and the machines have no root volume`,
      help: `Give the machines a root volume, or choose a flavor with a disk. ${SET}`,
      evidence: [sizesOf(name, flavor)],
      inspect: LIST,
    };
  }
  const size = root?.sizeGiB ?? flavor.diskGiB;
  if (!image || size >= image.minDiskGiB) return undefined;
  return {
    reason: 'disk-too-small',
    object,
    summary: `${root ? 'the root volume' : `the disk of flavor ${name}`} has ${size} GiB, and the image needs ${image.minDiskGiB}`,
    help: `${root ? 'Make the root volume larger.' : 'Choose a flavor with a larger disk, or give the machines a root volume.'} ${SET}`,
    evidence: root ? [needsOf(image)] : [sizesOf(name, flavor), needsOf(image)],
    inspect: root ? undefined : LIST,
  };
}

function ramProblem(name: string, flavor: CloudFlavor, image: CloudImage | undefined): Found {
  if (!image || flavor.ramMiB >= image.minRamMiB) return undefined;
  return {
    reason: 'ram-too-small',
    object: inCloud('Flavor', name),
    summary: `flavor ${name} has ${flavor.ramMiB} MiB of RAM, and the image needs ${image.minRamMiB}`,
    help: `Choose a larger flavor. ${SET}`,
    evidence: [sizesOf(name, flavor), needsOf(image)],
    inspect: LIST,
  };
}

function volumeProblem({ after, cloud: { largestVolumeGiB = Infinity } }: GroupSubject): Found {
  const volume = after.volumes?.find(({ sizeGiB }) => sizeGiB > largestVolumeGiB);
  const object = inCloud('Quota', 'per_volume_gigabytes');
  return (
    volume && {
      reason: 'volume-too-large',
      object,
      summary: `a volume has ${volume.sizeGiB} GiB, and the project allows ${largestVolumeGiB} for each`,
      help: "Make the volume smaller, or ask the cloud's operator to raise that quota.",
      evidence: [cloudFact(object, 'limit', String(largestVolumeGiB))],
    }
  );
}

const check = groupCheck<keyof typeof reasons>((subject) => {
  const { after, cloud, hop } = subject;
  if (!after.flavor || !cloud.flavors) return [notAsked(hop.cluster, 'the flavor', NOT_RENDERED)];
  const [name, [flavor]] = [titleOfWanted(after.flavor), cloud.flavors];
  if (!flavor) {
    const object = inCloud('Flavor', name);
    const evidence = [cloudFact(object, 'matches', 'none')];
    const help = `Choose a flavor that the project has. ${SET}`;
    return [
      { reason: 'missing', object, summary: `flavor ${name} is not in the cloud`, help, evidence, inspect: LIST },
    ];
  }
  const image = cloud.images?.length === 1 ? cloud.images[0] : undefined;
  return [diskProblem(name, flavor, image, subject), ramProblem(name, flavor, image), volumeProblem(subject)];
});

export const cloudFlavorUnusable = defineFinding({
  code: 'cloud-flavor-unusable',
  title: 'The flavor or the disk of the new servers does not fit',
  cause:
    "With --cloud, the plugin renders the target's machine templates, looks each flavor up in Nova, and compares it and the root volume with what the image needs. CAPO does not retry a server that Nova has refused for its size.",
  help: "Set the Cluster's variables to a flavor and a root volume that fit, with --set.",
  reasons,
  checks: { preflight: check },
});
