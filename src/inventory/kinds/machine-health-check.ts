import { GROUP, type KindSpec } from '../kind';

export const MachineHealthCheck: KindSpec = {
  kind: 'MachineHealthCheck',
  group: GROUP.capi,
  resource: 'machinehealthchecks',
  namespaced: true,
  management: {
    read: 'member-in-trouble',
    keep: [
      'status.{expectedMachines,currentHealthy,remediationsAllowed,targets}',
      'spec.{nodeStartupTimeout,unhealthyConditions.timeout,checks.{nodeStartupTimeoutSeconds,unhealthyNodeConditions.timeoutSeconds}}',
    ],
  },
};
