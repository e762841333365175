import { posix } from 'node:path';

export interface RegionMarker {
  isStart: boolean;
  name?: string;
  /**
   * `bracket` is `[START a]`, and `directive` is `#region a`. The others may be prose or code: `word` is `region a`,
   * `phrase` is `region a b`, and `key` is `region: a`.
   */
  style: 'bracket' | 'directive' | 'word' | 'phrase' | 'key';
}

/** Each pattern matches a line that is only a comment, and captures its text. With it: extensions and language names. */
const COMMENT_SYNTAXES: [RegExp, string][] = [
  [
    /^(?:\/{2,}(.*)|\{?\s*\/\*+(.*?)\*+\/\s*\}?)$/,
    `js jsx mjs cjs ts tsx mts cts javascript typescript json jsonc json5 java kt kts kotlin scala groovy gradle go
    rs rust c h cc cpp hpp cs csharp fs swift m mm dart php css scss less proto sol zig tf hcl bicep http sql
    html vue svelte astro mdx cshtml razor`,
  ],
  [
    /^(#.*)$/,
    `sh bash zsh fish shell py python rb ruby pl perl r yaml yml toml ini cfg conf properties env dockerfile makefile
    mk cmake ps1 psm1 powershell graphql gql tf hcl php ex exs elixir jl nix coffee http hurl`,
  ],
  // A preprocessor directive.
  [/^(?=#)(?:#pragma\s+)?(.*)$/, 'c h cc cpp hpp m mm cs csharp vb cshtml razor'],
  [
    /^<!--(.*)-->$/,
    'html htm xml svg xsd xsl wsdl csproj xaml plist md mdx markdown vue svelte astro php cshtml razor',
  ],
  [/^--\s(.*)$/, 'sql lua hs haskell elm ada'],
  [/^;+(.*)$/, 'ini cfg clj cljs clojure lisp el scm asm'],
  [/^%+(.*)$/, 'tex erl m'],
  [/^(?:@?rem\s|::)(.*)$/i, 'bat cmd'],
  [/^'(.*)$/, 'vb vbs bas puml'],
  [/^\(\*(.*)\*\)$/, 'ml fs pas'],
  [/^!(.*)$/, 'f90 properties'],
  [/^(?:\{#(.*)#\}|<#(.*)#>|@\*(.*)\*@)$/, 'j2 jinja njk twig ps1 psm1 powershell cshtml razor'],
];
const MAX_MARKER_LENGTH = 200;

const BRACKET_MARKER = /^#*\s*\[(?:(START)|END)\s+([\w.-]+)\]$/i;
const REGION_MARKER = /^(#*\s*#?)(?:(region)|end[- ]?region)(?:(:)?\s+("?)([\w.-]*\w)\4|(:)([\w.-]*\w))?$/i;
/** A marker with any text as its name, such as `#region Private methods`. */
const PHRASE_MARKER = /^(#*\s*#?)(?:(region)|endregion)\s+("?)(\S.*?)\3$/i;

/** The comment syntaxes of the file's extension, or else of the fence's language. For an unknown language, all. */
function listCommentPatterns(file: string, language: string): RegExp[] {
  const nameParts = posix.basename(file).split('.').reverse();
  for (const name of [...nameParts, language]) {
    const syntaxes = COMMENT_SYNTAXES.filter(([, names]) => names.split(/\s+/).includes(name.toLowerCase()));
    if (syntaxes.length > 0) return syntaxes.map(([pattern]) => pattern);
  }
  return COMMENT_SYNTAXES.map(([pattern]) => pattern);
}

function parsePhraseMarker(comment: string): RegionMarker | undefined {
  const [, prefix, start, , name] = PHRASE_MARKER.exec(comment) ?? [];
  if (prefix === undefined) return undefined;
  return { isStart: Boolean(start), name, style: prefix.endsWith('#') ? 'word' : 'phrase' };
}

function parseMarker(comment: string): RegionMarker | undefined {
  const bracket = BRACKET_MARKER.exec(comment);
  if (bracket) return { isStart: Boolean(bracket[1]), name: bracket[2], style: 'bracket' };
  const match = REGION_MARKER.exec(comment);
  if (!match) return parsePhraseMarker(comment);
  const [, prefix = '', start, colon, , name, tightColon, tightName] = match;
  const style = prefix.endsWith('#') ? 'directive' : (colon ?? tightColon) ? 'key' : 'word';
  return { isStart: Boolean(start), name: name ?? tightName, style };
}

/** The region markers in `lines`, by line index. A marker is alone in a comment of the file's language. */
export function findRegionMarkers(
  lines: string[],
  requestedName: string,
  { file, language }: { file: string; language: string },
): Map<number, RegionMarker> {
  const patterns = listCommentPatterns(file, language);
  const markers = new Map<number, RegionMarker>();
  for (const [index, line] of lines.entries()) {
    if (line.length > MAX_MARKER_LENGTH) continue;
    const comments = patterns.flatMap((pattern) => pattern.exec(line.trim())?.slice(1).join('') ?? []);
    const marker = comments.map((comment) => parseMarker(comment.trim())).find(Boolean);
    if (marker) markers.set(index, marker);
  }
  // A comment such as `# region: eu-west-1` is content, unless there is an end marker left for it.
  const regionMarkers = [...markers].filter(([, { style }]) => style !== 'bracket');
  const starts = regionMarkers.filter(([, { isStart }]) => isStart);
  const ends = regionMarkers.filter(([, { isStart }]) => !isStart);
  const endedNames = new Set([requestedName, ...ends.flatMap(([, { name }]) => name ?? [])]);
  const ambiguous = ['key', 'phrase', 'word'].flatMap((style) =>
    starts.filter(([, start]) => start.style === style && !endedNames.has(start.name ?? '')).reverse(),
  );
  for (const [index] of ambiguous.slice(0, Math.max(0, starts.length - ends.length))) markers.delete(index);
  return markers;
}
