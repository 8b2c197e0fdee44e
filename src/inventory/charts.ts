import type { ClusterReading } from './cluster-reading';

export type ChartReading = ClusterReading;
