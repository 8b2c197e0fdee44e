import { addonUnhealthy } from './addon-unhealthy';
import { apiRemoved } from './api-removed';
import { drainWillBlock } from './drain-will-block';
import { workloadWebhookDown } from './workload-webhook-down';

export const WORKLOAD_FINDINGS = [drainWillBlock, workloadWebhookDown, addonUnhealthy, apiRemoved];
