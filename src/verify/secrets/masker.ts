import { encodeBytes } from '../../http/bytes';
import { hasVariableMarker } from '../../http/variables';
import { listDecodings } from './decode';
import { isSecretTextField, listTextFields } from './fields';

const MASK = '***';
/** Masking a shorter value everywhere would garble the report. It is masked only in its own field. */
const MIN_VALUE_LENGTH = 4;
/** The same for a value that is only in a field with a secret's name. */
const MIN_INFERRED_LENGTH = 8;
/** A message may quote only the start of a value. */
const PREFIX_LENGTH = 10;
/** Far more than a report prints of one text. */
const MAX_SCANNED_LENGTH = 50_000;
/** Secrets in any position: a JWT, a private key, and the password of a URL. */
const SECRET_VALUE =
  /\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)[^-]+|(?<=:\/\/[^\s/:@"]{0,200}:)[^\s/@"]+(?=@)/g;

interface MaskedRange {
  start: number;
  end: number;
  label: string;
}

/** The Base64 characters that `value` determines, at each of the three offsets that it can have in longer data. */
function listBase64Forms(value: string): string[] {
  const bytes = Buffer.from(encodeBytes(value));
  const forms = [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    return encoded.slice(offset && offset + 1, Math.floor(((offset + bytes.length) * 4) / 3));
  });
  return [bytes.toString('base64'), ...forms]
    .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')])
    .filter(({ length }) => length >= MIN_INFERRED_LENGTH);
}

/** Masks secrets in the output of a run. It compares decoded text, so that no escaping hides one from it. */
export class SecretMasker {
  private readonly labels = new Map<string, string>();
  /** The short values of fields that the spec declares secret, by the field's name. */
  private readonly shortValues = new Map<string, Set<string>>();

  /** `label` is printed in place of `value`. */
  addValue(value: string, label = MASK): void {
    if (value.length < MIN_VALUE_LENGTH || hasVariableMarker(value)) return;
    const prefix = value.slice(0, MAX_SCANNED_LENGTH);
    for (const form of [prefix, ...listBase64Forms(prefix)])
      if (!this.labels.has(form)) this.labels.set(form, label);
  }

  /** Adds the value of a header, such as `Bearer abc` or `session=abc; theme=dark`. */
  addCredential(value: string): void {
    const credential = value.replace(/^(bearer|basic|token|digest|apikey) +/i, '');
    this.addValue(credential);
    if (/^basic /i.test(value)) {
      const [user = '', password] = Buffer.from(credential, 'base64').toString().split(/:(.*)/s);
      this.addValue(password || user);
    }
    for (const [, part = ''] of credential.matchAll(/=([^;=]{8,})/g)) this.addValue(part);
  }

  /** Adds the secret fields of `text`, so that their values are masked in any other text too. */
  addFields(text: string, declaredNames: Set<string>): void {
    const decodings = listDecodings(text.slice(0, MAX_SCANNED_LENGTH)).map((decoding) => decoding.text);
    for (const decoded of text.length > MAX_SCANNED_LENGTH
      ? [...decodings, text.slice(0, 20 * MAX_SCANNED_LENGTH)]
      : decodings) {
      for (const field of listTextFields(decoded)) {
        if (!isSecretTextField(field, decoded, declaredNames)) continue;
        const value = decoded.slice(field.start, field.end);
        if (value.length >= MIN_INFERRED_LENGTH)
          for (const form of listDecodings(value)) this.addValue(form.text);
        else
          this.shortValues.set(
            field.name,
            (this.shortValues.get(field.name) ?? new Set<string>()).add(value),
          );
      }
    }
  }

  private *findKnownValues(text: string): Generator<MaskedRange> {
    for (const [value, label] of this.labels) {
      const prefix = value.slice(0, PREFIX_LENGTH);
      for (let start = text.indexOf(prefix); start >= 0; start = text.indexOf(prefix, start + 1)) {
        let end = start + prefix.length;
        while (end - start < value.length && text[end] === value[end - start]) end++;
        const isTruncated = end === text.length || /^(…|\.\.)/.test(text.slice(end, end + 2));
        if (end - start === value.length || isTruncated) yield { start, end, label };
        start = end - 1;
      }
    }
  }

  private *findSecretFields(text: string): Generator<MaskedRange> {
    for (const field of listTextFields(text)) {
      const { name, start, end } = field;
      const value = text.slice(start, end);
      const isSecret = this.shortValues.get(name)?.has(value) || isSecretTextField(field, text);
      // A variable that has no value yet is printed by its name.
      if (isSecret && value && !/^\$(\w+|\(…\))$/.test(value)) yield { start, end, label: MASK };
    }
    for (const { 0: value, index } of text.matchAll(SECRET_VALUE))
      yield { start: index, end: index + value.length, label: MASK };
  }

  /** `text` with each secret replaced. Of a very long `text`, only the start is returned. */
  mask(text: string): string {
    const scanned = text.slice(0, MAX_SCANNED_LENGTH);
    const ranges = listDecodings(scanned).flatMap(({ text: decoded, toOriginalOffset }) =>
      [...this.findKnownValues(decoded), ...this.findSecretFields(decoded)].map(({ start, end, label }) => ({
        start: toOriginalOffset(start),
        end: toOriginalOffset(end),
        label,
      })),
    );
    ranges.sort(
      (a, b) => a.start - b.start || b.end - a.end || Number(a.label === MASK) - Number(b.label === MASK),
    );
    let masked = '';
    let offset = 0;
    for (const { start, end, label } of ranges) {
      if (start >= offset) masked += scanned.slice(offset, start) + label;
      offset = Math.max(offset, end);
    }
    return masked + scanned.slice(offset) + (scanned.length < text.length ? '…' : '');
  }
}
