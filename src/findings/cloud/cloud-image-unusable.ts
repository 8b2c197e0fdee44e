import { text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { nameOf, titleOf, type KubeObject } from '../../inventory/object';
import { titleOfWanted, type ImageWanted } from '../../model/cloud/template';
import { whenFalse, whenTrue } from '../../model/conditions';
import { fact } from '../../model/evidence';
import { obstaclesOf } from '../../model/stack/releases';
import { quote } from '../../util/shell';
import type { CannotTell, Context } from '../check';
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
  missing: 'The project sees no such image, and nothing imports it.',
  ambiguous: 'Several images match. CAPO counts them whatever their status.',
  'not-active':
    'The image is still being uploaded, or has been deactivated. A server that CAPO creates from it fails for good.',
  importing: 'For information: an ORC Image has yet to import it, and CAPO will wait for that.',
};
type Answer = Obstacle<keyof typeof reasons> | CannotTell | undefined;

const UPLOADING = ['queued', 'saving', 'uploading', 'importing'];

const listCommand = ({ id, name }: ImageWanted) =>
  id ? `openstack image show ${quote(id)}` : `openstack image list${name ? ` --name ${quote(name)}` : ''}`;

/** The ORC Image that has yet to bring this image. It gives the image its own name unless its spec has another. */
function pendingImport({ name, orcImage }: ImageWanted, { hop }: GroupSubject, { model }: Context) {
  const brings = (image: KubeObject) =>
    orcImage ? nameOf(image) === orcImage : (text(image, 'spec.resource.name') ?? nameOf(image)) === name;
  return model.snapshot
    .all(KINDS.Image)
    .find(
      (image) => image.metadata.namespace === hop.cluster.namespace && brings(image) && !whenTrue(image, 'Available'),
    );
}

function absent(wanted: ImageWanted, subject: GroupSubject, context: Context): Answer {
  const { release, cluster } = subject.hop;
  // The release's own finding says what its import is doing, and refuses the upgrade.
  if (release && !release.ready && release.nodeImages.length && obstaclesOf(release).length) return undefined;
  const object = inCloud('Image', titleOfWanted(wanted));
  const importer = pendingImport(wanted, subject, context);
  if (importer && text(importer, 'spec.managementPolicy') !== 'unmanaged' && !whenFalse(importer, 'Progressing')) {
    return {
      severity: wanted.orcImage ? 'info' : 'warning',
      reason: 'importing',
      object,
      summary: `image ${object.name} is not in the cloud yet, and ORC ${titleOf(importer)} will import it`,
      help: wanted.orcImage
        ? 'The first new Machine waits until the import is done.'
        : 'Let the import finish first. CAPO looks this image up by its name, and a server fails for good if it does so during the upload.',
      evidence: [fact(importer, 'status', 'not available')],
    };
  }
  if (wanted.orcImage && !subject.cloud.images) {
    if (!context.model.snapshot.knows(KINDS.Image, cluster.namespace)) {
      return notAsked(cluster, 'the node image', 'its ORC Image cannot be read');
    }
    return {
      reason: 'missing',
      object,
      summary: `no ORC Image ${wanted.orcImage} is available in namespace ${cluster.namespace}`,
      help: 'Create or repair that Image, or correct the variable that its name is made from. CAPO would wait for it without end.',
      evidence: [cloudFact(object, 'status', importer ? 'not available' : 'does not exist')],
    };
  }
  return {
    reason: 'missing',
    object,
    summary: `image ${object.name} is not in the cloud`,
    help: 'Upload the image, or correct the variable that its name is made from. CAPO does not find a hidden image, a community image of another project, or a shared one that the project has not accepted.',
    evidence: [cloudFact(object, 'matches', 'none')],
    inspect: wanted.orcImage ? undefined : listCommand(wanted),
  };
}

function examine(subject: GroupSubject, context: Context): Answer {
  const { after, cloud, hop } = subject;
  const { image: wanted } = after;
  if (!wanted || (!cloud.images && !wanted.orcImage)) return notAsked(hop.cluster, 'the node image', NOT_RENDERED);
  if (
    !cloud.images &&
    whenTrue(context.model.snapshot.get(KINDS.Image, hop.cluster.namespace, wanted.orcImage), 'Available')
  ) {
    return notAsked(hop.cluster, 'the node image', 'its ORC Image reports no ID');
  }
  const { images = [] } = cloud;
  const [first] = images;
  if (!first) return absent(wanted, subject, context);
  const object = inCloud('Image', titleOfWanted(wanted));
  const evidence = images.map(({ id, status }) => cloudFact(inCloud('Image', id), 'status', status));
  if (images.length > 1) {
    return {
      reason: 'ambiguous',
      object,
      summary: `${images.length} images match ${object.name}, and CAPO needs exactly one`,
      help: 'Delete or rename all but one of them.',
      evidence,
      inspect: listCommand(wanted),
    };
  }
  if (first.status === 'active') return undefined;
  return {
    reason: 'not-active',
    object,
    summary: `image ${object.name} is ${first.status}, not active`,
    help: UPLOADING.includes(first.status)
      ? 'Wait until its upload is done. If none is under way, upload its data, or delete it and upload it again.'
      : 'Have it reactivated, or replace it with one that works.',
    evidence,
    inspect: listCommand({ id: first.id }),
  };
}

export const cloudImageUnusable = defineFinding({
  code: 'cloud-image-unusable',
  title: 'The new servers have no image to boot from',
  cause:
    "With --cloud, the plugin renders the target's machine templates, and looks each image up in Glance as CAPO does. Exactly one image must match, and it must be active.",
  help: 'Upload the image, wait for its upload, or remove the duplicates.',
  reasons,
  checks: { preflight: groupCheck((subject, context) => [examine(subject, context)]) },
});
