import snakeCase from 'lodash/snakeCase.js';
import { isPlaceholder } from '../../http/parse/placeholders';
import { ScriptError, type ValueOrigin, type VariableResolver } from '../../http/parse/shell/host';
import { createSourceText, type SourceText } from '../../http/parse/source-text';
import { createVariableMarker, hasVariableMarker } from '../../http/variables';
import { getOwnProperty } from '../../support/shared/own-property';
import type { DocumentedValues } from './documented-values';
import { isSecretName } from './secret-names';

export interface VariableSources {
  environment: Record<string, string | undefined>;
  /** The value of a variable that a step needs, and that is set nowhere. */
  getDefault?(name: string): string | undefined;
  /** The variables of the site's set-up steps, which take precedence over the environment. */
  parent?: GuideVariables;
  /** The variables of the API's base URL. They stay markers until a request is sent. */
  baseUrlNames: Set<string>;
  documentedValues: DocumentedValues;
  secrets?: { addValue(value: string, label: string): void };
  isDryRun: boolean;
  /** In a dry run, a variable that is not set is reported here, and becomes a marker. */
  reportMissing?(error: ScriptError, name: string): void;
}

/** `<your api key>` is read from YOUR_API_KEY or API_KEY, and `{{token}}` from token or TOKEN. */
function listCandidateNames(placeholder: string): string[] {
  const upperCase = snakeCase(placeholder).toUpperCase();
  return [placeholder, upperCase, upperCase.replace(/^(YOUR|MY)_|_HERE$/g, '')];
}

/** Whether the literal `value` only shows the form of one, as `<your token>`, `eyJhbGci...` or `API_KEY` do. */
const isPlaceholderValue = (name: string, value: string): boolean =>
  (isPlaceholder(value) && !/\s/.test(value.replace(/<.*>/, '')) && !/^[{[]\s*["{[]/.test(value)) ||
  value === name;

/** The variables of one run of one guide. */
export class GuideVariables implements VariableResolver {
  /** A value is `undefined` once the step that should have set it has failed, so that the environment's is not used. */
  private readonly values = new Map<string, string | undefined>();

  constructor(private readonly sources: VariableSources) {}

  /** The instance in which a step has set `name`, or has failed to. */
  private findOwner(name: string): GuideVariables | undefined {
    return this.values.has(name) ? this : this.sources.parent?.findOwner(name);
  }

  private findInherited(name: string): string | undefined {
    const { environment, parent, secrets } = this.sources;
    if (parent) return parent.findValue(name);
    const value = getOwnProperty(environment, name);
    if (value) secrets?.addValue(value, `$${name}`);
    return value;
  }

  private findValue(name: string): string | undefined {
    return this.values.has(name) ? this.values.get(name) : this.findInherited(name);
  }

  find(name: string): SourceText | undefined {
    const value = this.sources.baseUrlNames.has(name) ? createVariableMarker(name) : this.findValue(name);
    return value === undefined ? undefined : createSourceText(value);
  }

  /** The value of `name` itself, also if it is a variable of the base URL. An empty environment variable is not set. */
  getValue(name: string, line: number, origin = ''): string {
    const value = this.findValue(name);
    const isSetByStep = this.findOwner(name) !== undefined;
    if (value || (isSetByStep && value !== undefined)) return value;
    if (isSetByStep)
      throw new ScriptError(
        line,
        `$${name} has no value, as the step that sets it did not pass. Fix that step.`,
      );
    const defaultValue = this.sources.getDefault?.(name);
    if (defaultValue !== undefined) return defaultValue;
    const error = new ScriptError(
      line,
      `$${name} is not set. Set it in the environment, or in an earlier step.${origin}`,
    );
    if (!this.sources.isDryRun) throw error;
    this.sources.reportMissing?.(error, name);
    return createVariableMarker(name);
  }

  get(name: string, line: number): SourceText {
    return createSourceText(
      this.sources.baseUrlNames.has(name) ? createVariableMarker(name) : this.getValue(name, line),
      line,
    );
  }

  /** The value for the placeholder `name`, also if it is a variable of the base URL. */
  getPlaceholderValue(name: string, line: number, placeholder = `<${name}>`): string {
    const candidates = listCandidateNames(name);
    const variable =
      candidates.find((candidate) => this.findOwner(candidate)) ??
      candidates.find((candidate) => this.findValue(candidate));
    const origin = placeholder.startsWith('$') ? '' : ` It replaces the placeholder ${placeholder}.`;
    return this.getValue(variable ?? candidates.at(-1)!, line, origin);
  }

  resolvePlaceholder(name: string, line: number, placeholder?: string): string {
    return this.sources.baseUrlNames.has(name)
      ? createVariableMarker(name)
      : this.getPlaceholderValue(name, line, placeholder);
  }

  /** The variables that steps have set, by name. */
  listAssigned(): Map<string, string> {
    return new Map([...this.values].flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
  }

  set(name: string, value: string): void {
    if (isSecretName(name) && !hasVariableMarker(value)) this.sources.secrets?.addValue(value, `$${name}`);
    this.values.set(name, value);
  }

  /** A value that the guide spells out. The reader's own is used for a placeholder, a secret, or a copied id. */
  private assignLiteral(name: string, value: string): void {
    const { documentedValues, isDryRun } = this.sources;
    const copied = documentedValues.findCopy(name, value);
    if (copied && isDryRun) this.set(name, createVariableMarker(name));
    else if (copied && copied.actual !== undefined) this.set(name, copied.actual);
    else if (copied) this.unset(name);
    else if (isPlaceholderValue(name, value) || (isSecretName(name) && this.findInherited(name)))
      this.values.delete(name);
    else this.set(name, value);
  }

  assign(name: string, { text }: SourceText, origin: ValueOrigin, line: number): void {
    if (this.sources.baseUrlNames.has(name)) return;
    if (origin === 'literal') return this.assignLiteral(name, text);
    // An empty id would send the next request, which may be a DELETE, to the whole collection.
    if (origin === 'command' && /^(null)?$/.test(text))
      throw new ScriptError(
        line,
        `$${name} would be ${text || 'empty'}. Select a field that the response has.`,
      );
    this.set(
      name,
      this.sources.isDryRun && text.includes(createVariableMarker()) ? createVariableMarker(name) : text,
    );
  }

  unset(name: string): void {
    this.values.set(name, undefined);
  }

  /** A step that should have set `name` did not run to its end. */
  markAsNotCaptured(name: string): void {
    if (this.sources.isDryRun) this.set(name, createVariableMarker(name));
    else if (!this.values.has(name)) this.unset(name);
  }

  isInherited(name: string): boolean {
    return getOwnProperty(this.sources.environment, name) !== undefined;
  }
}
