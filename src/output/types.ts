import type { Site } from '../site/types';
import type { OutputFile } from '../support/output-file';

export interface OutputSource {
  /** Its entry in `GENERATED_FILES`. In `develop`, the files are generated only when one is requested. */
  serves(path: string, site: Site): boolean;
  files(site: Site): OutputFile[] | Promise<OutputFile[]>;
}
