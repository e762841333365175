import type { HighlighterCore, ThemedToken } from 'shiki/core';
import { CLASS_BY_COLOR, TOKEN_THEME } from './code/theme';
import { joinText } from './join-text';
import type { Tree } from './shared/tree';

/** Names that Prism, and so Docusaurus, knows and shiki does not. */
const ALIASES = new Map(
  Object.entries({
    curl: 'shellscript',
    'shell-session': 'shellsession',
    markup: 'html',
    svg: 'xml',
    dotnet: 'csharp',
    golang: 'go',
    node: 'javascript',
    env: 'dotenv',
  }),
);
const PLAIN = /^(|text|txt|plain|plaintext|none)$/;
/** Minified code can take a grammar minutes, and nobody reads its colours. */
const MAX_LINE_LENGTH = 2000;

let highlighterPromise: Promise<HighlighterCore> | undefined;
const grammars = new Map<string, Promise<HighlighterCore | undefined>>();

async function createHighlighter(): Promise<HighlighterCore> {
  const [core, oniguruma] = await Promise.all([import('shiki/core'), import('shiki/engine/oniguruma')]);
  const engine = oniguruma.createOnigurumaEngine((await import('shiki/wasm')).getWasmInstance);
  return core.createHighlighterCore({ engine, themes: [TOKEN_THEME], langs: [] });
}

async function loadGrammar(name: string): Promise<HighlighterCore | undefined> {
  const { bundledLanguages } = await import('shiki/langs');
  if (!Object.hasOwn(bundledLanguages, name)) return undefined;
  const highlighter = await (highlighterPromise ??= createHighlighter());
  await highlighter.loadLanguage(bundledLanguages[name as keyof typeof bundledLanguages]);
  return highlighter;
}

function toSpans(tokens: Pick<ThemedToken, 'content' | 'color'>[]): Tree {
  const runs: { className: string; text: string }[] = [];
  for (const { content, color = '' } of tokens) {
    const className = CLASS_BY_COLOR.get(color) ?? '';
    const last = runs.at(-1);
    if (last && (last.className === className || !content.trim())) last.text += content;
    else runs.push({ className: content.trim() && className, text: content });
  }
  return runs.map(({ className, text }) => (className ? ['span', { className }, text] : text));
}

/** The tokens of each line, or `undefined` if the language has no grammar. */
export async function highlightLines(code: string, language: string): Promise<Tree[] | undefined> {
  const lang = ALIASES.get(language.toLowerCase()) ?? language.toLowerCase();
  // shiki drops carriage returns, and the tokens must spell the code exactly.
  if (PLAIN.test(lang) || code.includes('\r')) return undefined;
  if (!grammars.has(lang)) grammars.set(lang, loadGrammar(lang));
  const highlighter = await grammars.get(lang);
  // With a time limit, the colours would depend on how busy the machine is.
  const limits = { tokenizeTimeLimit: 0, tokenizeMaxLineLength: MAX_LINE_LENGTH };
  return highlighter?.codeToTokensBase(code, { lang, theme: TOKEN_THEME.name, ...limits }).map(toSpans);
}

/** Spans with token classes, whose text is exactly `code`. An unknown language is plain text. */
export async function highlightCode(code: string, language: string): Promise<Tree> {
  const lines = (await highlightLines(code, language)) ?? [[code]];
  return joinText(lines.flatMap((line, index) => (index ? ['\n', ...line] : line)));
}
