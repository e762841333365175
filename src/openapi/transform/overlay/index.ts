import type { ApiSettings } from '../../../config/openapi';
import { toJsonObject } from '../../../json-schema/json-value';
import type { Location } from '../../../support/problem';
import { toSiteFileName } from '../../../support/site-files';
import type { ReadContext } from '../../load/documents';
import { readSpec, type ReadResult, type SpecEdit } from '../../load/read-spec';
import type { AppliedOverlay } from '../rule-matches';
import { applyOverlay } from './apply';
import { readOverlay } from './read';

export interface OverlayOptions {
  /** How many of `settings.overlays`, from the first, every version of the API has. */
  sharedOverlayCount: number;
  /** Where a missing spec is reported. */
  specLocation?: Location;
  locateSetting(text: string): Location;
}

/** Reads a spec, and applies its overlays in order. */
export async function readSpecWithOverlays(
  settings: ApiSettings,
  context: ReadContext,
  { sharedOverlayCount, specLocation, locateSetting }: OverlayOptions,
): Promise<ReadResult & { overlays: AppliedOverlay[] }> {
  const { files } = context;
  const paths = settings.overlays.map((name) => files.absolute(name));
  const results = await Promise.all(
    paths.map((path, index) =>
      readOverlay(
        toSiteFileName(files.absolute(''), path),
        context,
        locateSetting(settings.overlays[index]!),
      ),
    ),
  );
  const overlays: AppliedOverlay[] = [];
  const budget = { addedValues: 0 };
  const edits = results.flatMap(({ overlay }, index): SpecEdit[] => {
    if (!overlay) return [];
    const hasRemovals = overlay.actions.some(({ value }) => toJsonObject(value).remove === true);
    const edit: SpecEdit = async (document, bundleDocument) => {
      const before = hasRemovals ? await bundleDocument() : undefined;
      const result = applyOverlay(document, overlay, budget);
      overlays.push({
        ...result,
        file: overlay.file,
        isVersionSpecific: index >= sharedOverlayCount,
        before: result.removals.size > 0 ? before : undefined,
      });
    };
    return [edit];
  });
  const result = await readSpec(settings, context, specLocation, edits);
  return {
    ...result,
    overlays,
    problems: [...[...results, ...overlays].flatMap(({ problems }) => problems), ...result.problems],
    paths: [...result.paths, ...paths],
  };
}
