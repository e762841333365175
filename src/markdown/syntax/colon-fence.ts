import type { Extension as Builder } from 'mdast-util-from-markdown';
import type { Construct, State, TokenType } from 'micromark-util-types';
import type { ColonFence } from './nodes';

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    colonFence: 'colonFence';
  }
}

const FENCE = /(:{3,})(?:([a-z][\w-]*)(?:(\[)(.*)\](?:\{.*\})?|\{.*\}|([ \t]+)(\S.*?))?)?[ \t]*$/imy;

function matchFence(source: string, offset: number): RegExpExecArray | null {
  FENCE.lastIndex = offset;
  return FENCE.exec(source);
}

/** Only a whole line is a fence, so `10:30` and `key:value` are never taken for directives. */
export const createColonFenceConstruct = (source: string): Construct => ({
  tokenize(effects, ok, nok) {
    const { offset } = this.now();
    const found = matchFence(source, offset);
    if (!found) return nok;
    const [, colons = '', kind = '', bracket, inBrackets, separator, afterSeparator] = found;
    const titleStart = offset + colons.length + kind.length + (bracket ?? separator ?? '').length;
    const titleEnd = titleStart + (inBrackets ?? afterSeparator ?? '').length;
    let open: TokenType | undefined;
    const inside: State = (code) => {
      const at = this.now().offset;
      const isEnd = code === null || code < -2;
      const part = isEnd ? undefined : at >= titleStart && at < titleEnd ? 'chunkText' : 'whitespace';
      if (open && part !== open) effects.exit(open);
      if (part && part !== open) effects.enter(part, part === 'chunkText' ? { contentType: 'text' } : {});
      open = part;
      if (isEnd) {
        effects.exit('colonFence');
        return ok(code);
      }
      effects.consume(code);
      return inside;
    };
    return (code) => {
      effects.enter('colonFence');
      return inside(code);
    };
  },
});

export const createColonFenceBuilder = (source: string): Builder => ({
  enter: {
    colonFence(token) {
      const [fenceSource = '', colons = '', kind = ''] = matchFence(source, token.start.offset) ?? [];
      const node: ColonFence = { type: 'colonFence', colons, kind, source: fenceSource, children: [] };
      this.enter(node, token);
    },
  },
  exit: {
    colonFence(token) {
      this.exit(token);
    },
  },
});
