export const CHART_FINDINGS = [] as never[];
