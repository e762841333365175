const KINDS = {
  shell: /^(bash|sh|shell|zsh|console|curl|shell-?session|shellscript|terminal)$/i,
  http: /^http$/i,
  json: /^json[c5]?$/i,
};

export type BlockKind = keyof typeof KINDS;

/** Which parser reads a fence of this language. */
export const getBlockKind = (language: string): BlockKind | undefined =>
  (Object.keys(KINDS) as BlockKind[]).find((kind) => KINDS[kind].test(language));
