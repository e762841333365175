import { listBuiltIns, type BuiltIn } from './built-ins/table';

const createTagSet = (list: string, test: (entry: BuiltIn) => boolean = () => false): Set<string> =>
  new Set([...list.split(/\s+/), ...listBuiltIns(test)]);

export const VOID_TAGS = createTagSet('area base br col embed hr img input link meta param source track wbr');

/** Elements whose children are other elements, never text. */
export const STRUCTURE_TAGS = createTagSet(
  'table thead tbody tfoot tr colgroup ul ol dl',
  ({ childKind }) => childKind === 'elements',
);

/** Elements that cannot be inside a paragraph. */
export const BLOCK_TAGS = createTagSet(
  `address article aside blockquote caption center col colgroup dd details dialog
  div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p
  pre script section style summary table tbody td tfoot th thead tr ul`,
  ({ isInline }) => !isInline,
);

/** Elements that cannot hold a paragraph. */
export const PHRASE_TAGS = createTagSet(
  `abbr b button cite code em h1 h2 h3 h4 h5 h6 i kbd label mark p pre q s small
  span strong sub summary sup text title u`,
  ({ childKind }) => childKind === 'text',
);

const OTHER_TAGS =
  createTagSet(`a audio bdi bdo big canvas data datalist del dfn font iframe ins map meter noscript
  object optgroup option output picture progress rp rt ruby samp select strike textarea time tt var video html body
  svg g path circle ellipse line polygon polyline rect defs use symbol stop mask marker pattern tspan image filter
  math mi mn mo mrow msup msub mfrac msqrt`);

/** Distinguishes `<kbd>` from a placeholder such as `<your-name>`. */
export const isHtmlTag = (name: string): boolean =>
  /^[a-z]/.test(name) &&
  [VOID_TAGS, STRUCTURE_TAGS, BLOCK_TAGS, PHRASE_TAGS, OTHER_TAGS].some((tags) => tags.has(name));

export const getHeadingLevel = (tag: string): number => Number(/^h([1-6])$/.exec(tag)?.[1] ?? 0);
