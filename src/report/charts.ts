import type { AddonPlan } from '../contract/charts';
import { chartReading } from '../model/charts/readings';
import type { Model } from '../model/model';
import type { Proposal } from '../model/upgrade/proposal';
import { cleanText } from './clean-text';

/** What a hop's charts change. Undefined without `--charts`, or if they do not render. */
export function describeAddonPlan({ cluster, className }: Proposal, model: Model): AddonPlan | undefined {
  return cleanText(chartReading(model, cluster, className)?.forecast?.plan);
}
