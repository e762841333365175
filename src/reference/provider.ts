import type { Tree, TreeProps } from '../markdown/shared/tree';
import type { LinkTargets } from '../markdown/types';
import type { Translate } from '../support/shared/translator';
import type {
  ApiVersion,
  OperationChange,
  ReferenceFile,
  ReferencePage,
  ReleaseChanges,
  Section,
} from './types';

/** One version of one API, in one language. A provider's model has at least these fields. */
export interface ApiModel {
  id: string;
  /** Unique in the site. A translation has the key of its original, `~`, and its locale. */
  key: string;
  apiVersion?: ApiVersion;
  /** Set on a translation. */
  locale?: string;
  /** Changes whenever the model does. */
  digest: string;
  title: string;
  downloadPath: string;
  settings: { label?: string };
}

/**
 * What the reference needs from one format of API description, such as OpenAPI. A provider is given only its own
 * models. Versions, locales and scopes are handled for it. Each `pathPrefix` is that of the reader's locale.
 */
export interface ReferenceProvider<Model extends ApiModel = ApiModel> {
  /** Each version of each API, and their translations. */
  models: Model[];
  /** The introduction is first. */
  listPages(model: Model, pathPrefix: string): ReferencePage[];
  createNavigation(
    model: Model,
    pathPrefix: string,
    translate: Translate,
  ): Pick<Section, 'menu' | 'tagMenu' | 'cards'>;
  listFiles(models: Model[]): ReferenceFile[];
  /** The target of an `api:` link. */
  findOperation(models: Model[], name: string, pathPrefix: string): ReturnType<LinkTargets['operation']>;
  /** What `<ApiOperation>` or `<ApiSchema>` renders as. */
  renderEmbed(
    models: Model[],
    component: string,
    props: TreeProps,
    pathPrefix: string,
  ): ReturnType<LinkTargets['embed']>;
  renderMarkdown(
    model: Model,
    page: ReferencePage,
    toAbsoluteUrl: (path: string) => string,
    prose: Tree,
  ): Promise<string>;
  /** The element ids of `page`, except those of its prose. */
  listAnchors(model: Model, page: ReferencePage): Promise<string[]>;
  /** The changes to the operation `slug` of `newer`. Those that name a part which `viewer` hides are omitted. */
  listChanges(versions: { older: Model; newer: Model; viewer: Model }, slug: string): OperationChange[];
  /** With `isOnlyApi` false, each heading names the API. */
  renderRelease(
    model: Model,
    release: string,
    options: { pathPrefix: string; isOnlyApi: boolean },
  ): ReleaseChanges;
}

/** One version of one API, as one locale has it. */
export interface LocalizedApi {
  provider: ReferenceProvider;
  original: ApiModel;
  /** The translation for the locale, or else `original`. */
  model: ApiModel;
  section: Section;
}
