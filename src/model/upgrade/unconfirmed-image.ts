import { areImagesChecked } from '../cloud/readings';
import type { Model } from '../model';
import { changesVersion, type Proposal } from './proposal';

/** Whether the hop needs a new node image, and neither an object that imports it nor the cloud shows that it is there. */
export function needsUnconfirmedImage(proposal: Proposal, model: Model): boolean {
  const { release, changes } = proposal;
  const needsImage = changesVersion(proposal) || changes.groups.some(({ image }) => image?.to);
  return needsImage && release !== undefined && !release.isImageConfirmed && !areImagesChecked(proposal, model);
}
