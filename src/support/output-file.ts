/** A file that the build writes besides Gatsby's pages. `path` starts with `/` and is not percent-encoded. */
export type OutputFile = { path: string } & (
  | { content: string | Buffer }
  | { copyOf: string }
  /** For costly content with a digest in its path: not made again while the file exists. */
  | { make: () => Promise<Buffer> }
);
