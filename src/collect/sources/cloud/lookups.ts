// What a machine template names, looked up as CAPO does.
import type { CloudFlavor, CloudImage, CloudServerGroup } from '../../../inventory/cloud';
import { at, numberAt, text, texts } from '../../../inventory/fields';
import type { ImageWanted, NameOrId } from '../../../model/cloud/template';
import { present } from '../../../util/collections';
import type { Project, Query } from './project';
import { declinedWith, Unreadable } from './unreadable';

const GIB = 2 ** 30;

export function flavorFrom(raw: unknown): CloudFlavor | undefined {
  const [vcpus, ramMiB, diskGiB] = ['vcpus', 'ram', 'disk'].map((field) => numberAt(raw, field));
  return vcpus === undefined || ramMiB === undefined ? undefined : { vcpus, ramMiB, diskGiB: diskGiB ?? 0 };
}

export async function findFlavors({ id, name }: NameOrId, project: Project): Promise<CloudFlavor[]> {
  const found = id
    ? present([at(await project.get('compute', ['flavors', id]).catch(declinedWith(404)), 'flavor')])
    : (await project.list('compute', ['flavors', 'detail'], 'flavors')).filter((each) => text(each, 'name') === name);
  const flavors = present(found.map(flavorFrom));
  if (flavors.length < found.length) throw new Unreadable('Nova shows a flavor without its sizes');
  return flavors;
}

function imageFrom(raw: unknown): CloudImage {
  const bytes = numberAt(raw, 'virtual_size') ?? numberAt(raw, 'size') ?? 0;
  return {
    id: text(raw, 'id') ?? 'unknown',
    status: text(raw, 'status') ?? 'unknown',
    minRamMiB: numberAt(raw, 'min_ram') ?? 0,
    minDiskGiB: Math.max(numberAt(raw, 'min_disk') ?? 0, Math.ceil(bytes / GIB)),
  };
}

export async function findImages({ id, name, tags = [] }: ImageWanted, project: Project): Promise<CloudImage[]> {
  if (id) return present([await project.get('image', ['images', id]).catch(declinedWith(404))]).map(imageFrom);
  const query: Query = tags.map((tag) => ['tag', tag]);
  return (await project.list('image', ['images'], 'images', name ? [['name', name], ...query] : query)).map(imageFrom);
}

export async function findServerGroups({ id, name }: NameOrId, project: Project): Promise<CloudServerGroup[]> {
  const groups = await project.list('compute', ['os-server-groups'], 'server_groups');
  return groups
    .filter((group) => (id ? text(group, 'id') === id : text(group, 'name') === name))
    .map((group) => ({
      id: text(group, 'id') ?? 'unknown',
      policy: text(group, 'policy') ?? texts(group, 'policies')[0] ?? 'unknown',
      members: texts(group, 'members'),
    }));
}

export const hasKeyPair = async (name: string, project: Project): Promise<boolean> =>
  (await project.get('compute', ['os-keypairs', name]).catch(declinedWith(404))) !== undefined;
