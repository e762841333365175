const MARKDOWN = /\.mdx?$/i;

export const isMarkdownFile = (name: string): boolean => MARKDOWN.test(name);

export const stripMarkdownExtension = (name: string): string => name.replace(MARKDOWN, '');

export const isMediaFile = (name: string): boolean =>
  /\.(png|jpe?g|gif|webp|avif|svg|ico|mp4|webm|mp3|wav|ogg|pdf)$/i.test(name);
