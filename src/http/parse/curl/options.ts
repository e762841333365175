import type { Argument, CommandContext } from '../shell/context';
import type { Word } from '../shell/syntax';
import { sliceText } from '../source-text';

/** An option by its long name. An operand has the name `url`, and no `flag`. */
export interface CurlOption {
  name: string;
  value: Argument;
  flag?: Word;
}

const SHORT_NAMES: Record<string, string> = {
  '#': 'progress-bar',
  4: 'ipv4',
  6: 'ipv6',
  A: 'user-agent',
  b: 'cookie',
  c: 'cookie-jar',
  d: 'data',
  D: 'dump-header',
  e: 'referer',
  f: 'fail',
  F: 'form',
  g: 'globoff',
  G: 'get',
  H: 'header',
  i: 'include',
  I: 'head',
  J: 'remote-header-name',
  k: 'insecure',
  K: 'config',
  L: 'location',
  m: 'max-time',
  N: 'no-buffer',
  o: 'output',
  O: 'remote-name',
  q: 'disable',
  r: 'range',
  s: 'silent',
  S: 'show-error',
  T: 'upload-file',
  u: 'user',
  v: 'verbose',
  w: 'write-out',
  X: 'request',
};
const SHORT_WITH_VALUE = 'AbcCdDeEFHKmoPQrtTuUwxXyYz';

const toPattern = (...alternatives: string[]): RegExp => new RegExp(`^(${alternatives.join('|')})$`);

const LONG_WITH_VALUE = toPattern(
  'request(-target)?|header|data(-.*)?|json|form(-string)?|upload-file|url(-query)?|cookie(-jar)?|config|user(-agent)?',
  'output(-dir)?|write-out|dump-header|referer|range|retry(-delay|-max-time)?|max-(time|redirs|filesize)',
  'connect-(timeout|to)|aws-sigv4|oauth2-bearer|(proxy-)?(cert|key|cacert|capath)(-type)?|pass|resolve|interface',
  '(no|pre)?proxy|proxy-(user|header)|socks5(-hostname)?|limit-rate|unix-socket|trace(-ascii)?|stderr|variable',
  'netrc-file|continue-at|time-cond|etag-(save|compare)|ciphers|proto|speed-(time|limit)|tls-max|keepalive-time|expand-.*',
);

export const DATA_OPTIONS = /^(data(-(raw|binary|ascii|urlencode))?|json)$/;
export const FORM_OPTIONS = /^form(-string)?$/;

const SUPPORTED_OPTIONS = toPattern(
  DATA_OPTIONS.source,
  FORM_OPTIONS.source,
  'url(-query)?|request|header|upload-file|get|head|globoff|path-as-is|user(-agent)?|oauth2-bearer|referer|range',
  'cookie(-jar)?|compressed|location|max-redirs|post30[123]|fail(-with-body)?',
  'include|show-headers|output|remote-(header-)?name|write-out|dump-header',
  // These affect only the terminal, or what the host decides: the protocol version, timeouts, retries and TLS.
  'silent|show-error|verbose|no-buffer|(no-)?progress-(bar|meter)|create-dirs|disable|fail-early|basic|insecure',
  'http(1\\.[01]|[23])|ipv[46]|tlsv1(\\.[0-3])?|retry(-delay|-max-time|-all-errors|-connrefused)?|max-time|connect-timeout',
);

const sliceArgument = (argument: Argument, start: number): Argument => ({
  ...sliceText(argument, start),
  word: argument.word,
});

/** The command line of one curl command. */
export class CurlOptions {
  readonly all: CurlOption[] = [];

  constructor(args: Argument[], context: CommandContext) {
    const rest = args.values();
    let hasOnlyOperands = false;
    for (const argument of rest) {
      const { text, word: flag } = argument;
      const takeValue = (): Argument => {
        const { value } = rest.next();
        if (value) return value;
        context.defects.push({
          line: flag.line,
          reason: `curl exits with status 2, as ${text} has no value.`,
          edits: [],
          advice: 'Add one.',
        });
        return sliceArgument(argument, text.length);
      };
      const [, name, equals] = /^--([^=]*)(=?)/.exec(text) ?? [];
      if (hasOnlyOperands || !/^-./.test(text)) this.all.push({ name: 'url', value: argument });
      else if (text === '--') hasOnlyOperands = true;
      else if (name === undefined) {
        for (const [index, letter] of text.slice(1).split('').entries()) {
          const takesValue = SHORT_WITH_VALUE.includes(letter);
          const attached = sliceArgument(argument, index + 2);
          this.all.push({
            name: SHORT_NAMES[letter] ?? letter,
            value: takesValue && !attached.text ? takeValue() : attached,
            flag,
          });
          if (takesValue) break;
        }
      } else if (!equals)
        this.all.push({ name, value: LONG_WITH_VALUE.test(name) ? takeValue() : argument, flag });
      else {
        const start = context.script.source.text.indexOf('=', flag.start);
        const edits = start >= 0 && start < flag.end ? [{ start, end: start + 1, text: ' ' }] : [];
        context.defects.push({
          line: flag.line,
          reason: `curl before 8.16 exits with status 2 on --${name}=.`,
          edits,
        });
        this.all.push({ name, value: sliceArgument(argument, name.length + 3), flag });
      }
    }
    for (const { name, flag } of this.all)
      if (!SUPPORTED_OPTIONS.test(name))
        context.rejectUnsupported(`curl's option ${name.length > 1 ? '--' : '-'}${name}`, flag?.line);
  }

  list(name: string | RegExp): CurlOption[] {
    return this.all.filter((option) =>
      typeof name === 'string' ? option.name === name : name.test(option.name),
    );
  }

  /** The value of the last option `name`, which is the one that curl uses. */
  get(name: string): Argument | undefined {
    return this.list(name).at(-1)?.value;
  }

  has(name: string | RegExp): boolean {
    return this.list(name).length > 0;
  }
}
