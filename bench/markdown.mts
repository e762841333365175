type Transform = (text: string) => string;

const FENCE = /^([ \t>]*(`{3,}|~{3,}).*\n)([\s\S]*?)(^[ \t>]*\2[ \t]*$)/gm;

export const FRONT_MATTER = /^---\n[\s\S]*?\n---\n/;

export const isMarkdown = (name: string): boolean => /\.mdx?$/.test(name);

/** Applies `prose` to the text outside code blocks, and `code` to the content of each block. */
export function mapMarkdown(
  text: string,
  { prose, code = (content) => content }: { prose: Transform; code?: Transform },
): string {
  let result = '';
  let position = 0;
  for (const match of text.matchAll(FENCE)) {
    const [block, opening, , content = '', closing] = match;
    result += prose(text.slice(position, match.index)) + opening + code(content) + closing;
    position = match.index + block.length;
  }
  return result + prose(text.slice(position));
}
