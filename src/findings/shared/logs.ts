import { PROVIDERS, type ProviderId } from '../../model/platform/providers';
import type { Context } from '../check';

/** The command that shows a provider's log. If its Deployment could not be read, the usual name stands in. */
export function logsOf(id: ProviderId, { model, commands }: Context, ...flags: string[]): string {
  const { prefix } = PROVIDERS[id];
  const { name, namespace } = model.provider(id)?.deployment.metadata ?? {
    name: `${prefix}-controller-manager`,
    namespace: `${prefix}-system`,
  };
  return commands.kubectl(['logs', `deployment/${name}`, ...(flags.length ? flags : ['--since=1h'])], namespace);
}
