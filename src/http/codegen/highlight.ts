/** Plain text, or a `span` in the form that a page's tree has. */
export type HighlightedToken = string | ['span', { className: string }, string];

/** One group for each of `CLASSES`. A shell's quotes around JSON are passed over, so that the JSON has its colours. */
const TOKEN =
  /("(?:[^"\\\n]|\\.)*"(?=:)| --?[a-zA-Z][\w-]*)|("(?!"")(?:[^"\\\n]|\\.)*"|'(?![{[])[^'\n]*')|\b(\d[\d.]*|[Tt]rue|[Ff]alse|null|None|nil)\b|\b(import|from|const|var|await|new|with|as|public|class|static|void|throws|package|func|if|defer|using|require|do|end|throw|echo)\b|(^curl|\b\w+(?=\())/g;

const CLASSES = ['tp', 'ts', 'tn', 'tk', 'tf'];

/**
 * Highlights JSON and generated samples, with the classes of the site's code blocks. Page data then carries
 * them as plain text, and the browser can highlight the samples that it generates.
 */
export const highlightSample = (code: string): HighlightedToken[] =>
  code.split(TOKEN).flatMap((text, index): HighlightedToken[] => {
    const className = CLASSES[(index % (CLASSES.length + 1)) - 1];
    return text ? [className ? ['span', { className }, text] : text] : [];
  });
