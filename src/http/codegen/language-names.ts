/** The languages that samples are written in, in their order where the `samples` setting gives none. */
export const LANGUAGES = ['curl', 'JavaScript', 'Python', 'Java', 'Go', 'C#', 'PHP', 'Ruby'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each language's name, and what else specs and settings call it. */
const ALIASES: Record<string, string> = {
  curl: '',
  JavaScript: 'js node nodejs node.js',
  Python: 'py python3',
  Java: '',
  Go: 'golang',
  'C#': 'cs csharp c-sharp dotnet .net',
  PHP: '',
  Ruby: 'rb',
  TypeScript: 'ts',
  Shell: 'sh bash zsh shellscript',
  PowerShell: 'ps1 pwsh',
  Kotlin: 'kt',
  Rust: 'rs',
  'C++': 'cpp',
  'F#': 'fsharp',
  'Objective-C': 'objc objectivec',
  'Visual Basic': 'vb vbnet vb.net',
  ...Object.fromEntries(
    'CLI HTTP HTTPie JSON XML YAML GraphQL OCaml MATLAB'.split(' ').map((name) => [name, '']),
  ),
};

const NAMES = new Map(
  Object.entries(ALIASES).flatMap(([name, others]) =>
    [name.toLowerCase(), ...others.split(' ')].map((alias) => [alias, name]),
  ),
);

/** `node` is JavaScript, and `swift` is Swift. */
export const normalizeLanguageName = (rawName: string): string =>
  NAMES.get(rawName.trim().toLowerCase()) ?? rawName.trim().replace(/^./, (first) => first.toUpperCase());

export const isGeneratedLanguage = (name: string): name is Language =>
  (LANGUAGES as readonly string[]).includes(name);

/** The generated languages among those in the `samples` setting. With none of them, curl. */
export function listSampleLanguages(setting: readonly string[] = LANGUAGES): Language[] {
  const generated = [...new Set(setting.map(normalizeLanguageName))].filter(isGeneratedLanguage);
  return generated.length > 0 ? generated : ['curl'];
}
