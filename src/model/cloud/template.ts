// What a rendered OpenStackMachineTemplate asks of the cloud.
import { at, list, numberAt, text, texts, type Fields } from '../../inventory/fields';
import { present } from '../../util/collections';
import { holdsUnknown } from '../class/unknown-value';

export interface NameOrId {
  id?: string;
  name?: string;
}

export interface ImageWanted extends NameOrId {
  tags?: string[];
  /** The name of an ORC Image in the cluster's namespace. */
  orcImage?: string;
}

export interface Volume {
  sizeGiB: number;
  type?: string;
  isRoot: boolean;
}

/** A field is absent if the template does not set it, or if its value cannot be computed. */
export interface ServerTemplate {
  flavor?: NameOrId;
  image?: ImageWanted;
  volumes?: Volume[];
  /** CAPO's PortOpts, with the default port for a template that names none. */
  ports?: unknown[];
  serverGroup?: NameOrId;
  keyPair?: string;
  identityRef?: unknown;
}

export const titleOfWanted = ({ id, name, orcImage, tags = [] }: ImageWanted): string =>
  present([id ?? name ?? orcImage, tags.length > 0 && `with the tags ${tags.join(', ')}`]).join(' ');

function imageOf(spec: Fields): ImageWanted | undefined {
  const [id, name, orcImage] = ['id', 'filter.name', 'imageRef.name'].map((path) => text(spec, `image.${path}`));
  const tags = texts(spec, 'image.filter.tags');
  return id || name || orcImage || tags.length ? { id, name, tags, orcImage } : undefined;
}

function volumesOf(spec: Fields): Volume[] {
  const volume = (holder: unknown, typePath: string, isRoot: boolean) => ({
    sizeGiB: numberAt(holder, 'sizeGiB') ?? 0,
    type: text(holder, typePath),
    isRoot,
  });
  const extra = list(spec, 'additionalBlockDevices').filter((device) => text(device, 'storage.type') === 'Volume');
  return [
    volume(at(spec, 'rootVolume'), 'type', true),
    ...extra.map((device) => volume(device, 'storage.volume.type', false)),
  ].filter(({ sizeGiB }) => sizeGiB > 0);
}

/** `infrastructure` is the OpenStackCluster's spec, whose credential a machine without one of its own uses. */
export function readTemplate(spec: Fields | undefined, infrastructure: Fields | undefined): ServerTemplate {
  if (!spec || holdsUnknown(spec.spec)) return {};
  const ifKnown = <T>(fields: string[], value: T) => (holdsUnknown(fields.map((key) => spec[key])) ? undefined : value);
  const nameOrId = (idPath: string, namePath: string) => {
    const [id, name] = [text(spec, idPath), text(spec, namePath)];
    return id || name ? { id, name } : undefined;
  };
  const identityRef = at(spec, 'identityRef') ?? at(infrastructure, 'identityRef');
  return {
    flavor: ifKnown(['flavor', 'flavorID'], nameOrId('flavorID', 'flavor')),
    image: ifKnown(['image'], imageOf(spec)),
    volumes: ifKnown(['rootVolume', 'additionalBlockDevices'], volumesOf(spec)),
    ports: ifKnown(['ports'], list(spec, 'ports').length ? list(spec, 'ports') : [{}]),
    serverGroup: ifKnown(['serverGroup'], nameOrId('serverGroup.id', 'serverGroup.filter.name')),
    keyPair: ifKnown(['sshKeyName'], text(spec, 'sshKeyName')),
    identityRef: holdsUnknown(identityRef) ? undefined : identityRef,
  };
}
