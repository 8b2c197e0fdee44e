import { cloudAntiAffinity } from './cloud-anti-affinity';
import { cloudCredentialExpiring } from './cloud-credential-expiring';
import { cloudCredentialRejected } from './cloud-credential-rejected';
import { cloudFlavorUnusable } from './cloud-flavor-unusable';
import { cloudImageUnusable } from './cloud-image-unusable';
import { cloudQuotaShort } from './cloud-quota-short';
import { cloudResourceMissing } from './cloud-resource-missing';

export const CLOUD_FINDINGS = [
  cloudCredentialRejected,
  cloudCredentialExpiring,
  cloudQuotaShort,
  cloudImageUnusable,
  cloudFlavorUnusable,
  cloudResourceMissing,
  cloudAntiAffinity,
];
