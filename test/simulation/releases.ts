export const RELEASES = {
  'openstack-scs-1-31-v1': 'v1.31.2',
  'openstack-scs-1-31-v2': 'v1.31.6',
  'openstack-scs-1-32-v1': 'v1.32.1',
  'openstack-scs-1-33-v1': 'v1.33.0',
};
export const FIRST = 'openstack-scs-1-31-v1';

export const minorOf = (version) => Number(version.split('.')[1]);
export const orderOf = (version) => minorOf(version) * 100 + Number(version.split('.')[2]);

/** The releases of one scenario. The newest of the target's minor may have a flaw, until a corrected one is published. */
export class Catalog {
  versions = { ...RELEASES };

  constructor(
    readonly minor,
    /** `crash`: the CNI crash-loops. `template`: the second stage does not render. */
    readonly flaw,
  ) {
    this.faulty = flaw && this.goal;
  }

  get goal() {
    return Object.keys(this.versions).findLast((name) => minorOf(this.versions[name]) === this.minor);
  }

  flawOf(className) {
    return className === this.faulty ? this.flaw : undefined;
  }

  publishCorrection(hasNewVersion) {
    const version = this.versions[this.faulty];
    this.versions[this.faulty.replace(/\d+$/, '9')] = hasNewVersion ? version.replace(/\d+$/, '9') : version;
  }
}
