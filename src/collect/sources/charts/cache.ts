// Files and folders that are named by the digest of what they were made from, so that they never become out of date.
import fs from 'node:fs';
import path from 'node:path';
import { fileProblem, systemCode } from '../../../util/errors';
import { inXdg } from '../../../util/home';
import { Unreadable } from '../workload/unreadable';
import { digestOf, hasDigest, isDigest } from './releases/digest';
import { inMiB, LARGEST, type Asset } from './releases/source';

const ADVICE = 'Set XDG_CACHE_HOME to a directory that you can write to';

function placeOf(section: string, digest: string): string {
  const place = inXdg('XDG_CACHE_HOME', 'kubectl-cso', section, digest.replace(':', '-'));
  if (!place) throw new Unreadable(`there is no home directory to unpack the charts in. ${ADVICE}`);
  return place;
}

/** Makes the entry beside its place and then renames it, so that no run sees half of one. */
async function store(place: string, make: (draft: string) => void | Promise<void>): Promise<void> {
  let staging: string | undefined;
  try {
    fs.mkdirSync(path.dirname(place), { recursive: true, mode: 0o700 });
    staging = fs.mkdtempSync(`${place}.`);
    await make(path.join(staging, 'draft'));
    fs.renameSync(path.join(staging, 'draft'), place);
  } catch (error) {
    if (!systemCode(error)) throw error;
    // Another run may have been faster.
    if (fs.existsSync(place)) return;
    throw new Unreadable(`cannot write to ${path.dirname(place)}: ${fileProblem(error)}. ${ADVICE}`);
  } finally {
    if (staging) fs.rmSync(staging, { recursive: true, force: true });
  }
}

/** The folder that `fill` makes of this content. */
export async function cachedFolder(
  section: string,
  content: Buffer | string,
  fill: (folder: string) => void | Promise<void>,
): Promise<string> {
  const place = placeOf(section, digestOf(content));
  if (fs.existsSync(place)) return place;
  await store(place, (draft) => {
    fs.mkdirSync(draft);
    return fill(draft);
  });
  return place;
}

/** An asset's content, checked against its size and digest. */
export async function contentOf(asset: Asset, release: string): Promise<Buffer> {
  const { name, size, digest } = asset;
  if (size > LARGEST.asset) throw new Unreadable(`${name} of ${release} is larger than ${inMiB(LARGEST.asset)}`);
  const isIntact = (content: Buffer) => content.length === size && (!digest || hasDigest(content, digest));
  const place = digest && isDigest(digest) ? placeOf('assets', digest) : undefined;
  const kept = place ? await fs.promises.readFile(place).catch(() => undefined) : undefined;
  if (kept && isIntact(kept)) return kept;
  const content = await asset.download();
  if (!isIntact(content)) {
    throw new Unreadable(`${name} of ${release} does not match its ${digest ? 'digest' : 'size'}`);
  }
  if (place) await store(place, (draft) => fs.writeFileSync(draft, content));
  return content;
}
