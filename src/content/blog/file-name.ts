const DATED = /^(?<directory>.*)(?<date>\d{4}[-/]\d\d?[-/]\d\d?)[-/]?(?<text>.*)$/;

export interface PostName {
  /** Below the blog's path: `2021/04/15/post`. */
  slug: string;
  /** The name without its date, for a post that has no title. */
  text: string;
  /** The date as it is written, which may be no real day. */
  day?: string;
  isDirectoryPage: boolean;
}

/** Reads `2021-04-15-post.md`, `2021/04/15/post.md` and `news/2021-04-15-post/index.md` as Docusaurus does. */
export function parsePostName(name: string): PostName {
  const isDirectoryPage = /\/index\.mdx?$/i.test(name);
  const stem = name.replace(/(\/index)?\.mdx?$/i, '');
  const { directory = '', date, text = stem } = DATED.exec(stem)?.groups ?? {};
  if (!date) return { slug: stem, text, isDirectoryPage };
  return {
    slug: `${date.replaceAll('-', '/')}/${directory}${text}`,
    text: text || date,
    day: date,
    isDirectoryPage,
  };
}
