import { fileURLToPath } from 'node:url';
import type { ApiSettings } from '../../config/openapi';
import { toJsonObject, toOptionalString, type JsonObject } from '../../json-schema/json-value';
import { computeDigest } from '../../support/digest';
import { createError, createWarning, hasErrors, type Location, type Problem } from '../../support/problem';
import { bundleSpec, type Bundle } from './bundle';
import { findLocalUrls, isRootRelative, type DescriptionLink } from './description-links';
import { Documents, type ReadContext, type SpecDocument } from './documents';
import { inlineExternalExamples } from './external-examples';
import { DECISION_KEY, METHODS } from './kinds';
import { SpecError } from './limits';
import { cloneLocated, type LocatedValue } from './located-value';
import { listSources } from './provenance';
import { createResolver } from './resolver';
import { getChildNode, getNodeLocation } from './spec-node';
import { getSpecVersion, type SpecVersion } from './version';
import { listViolations } from './violations';

export interface Spec extends Pick<Bundle, 'document' | 'generatedNames' | 'locations' | 'origins'> {
  file: string;
  /** Where a remote spec came from, for its relative server URLs. */
  url?: URL;
  digest: string;
  version: SpecVersion;
  links: DescriptionLink[];
  /** The content of each local file that is one string, such as a description, by absolute path. */
  textFiles: Map<string, string>;
  /** Every file could be read, and every reference resolved. */
  isComplete: boolean;
}

export interface ReadResult {
  spec?: Spec;
  problems: Problem[];
  /** Absolute paths. */
  paths: string[];
}

async function assemble(root: SpecDocument, documents: Documents, problems: Problem[]): Promise<Spec> {
  const version = getSpecVersion(root);
  const links: Spec['links'] = [];
  const files = { resolveTarget: await createResolver(root, documents), documents: await documents.all() };
  const bundle = bundleSpec(root, version, files, (node, kind) => {
    // The stub of a component that an overlay removed.
    if (DECISION_KEY in toJsonObject(node.value)) return;
    for (const { message, key } of listViolations(node.value, kind, version)) {
      problems.push(createWarning(getNodeLocation(key ? getChildNode(node, key) : node), message));
    }
    if (kind === 'data' || kind === 'extension') return;
    const description = getChildNode(node, 'description');
    for (const { url } of findLocalUrls(toOptionalString(description.value) ?? ''))
      links.push({ ...getNodeLocation(description), url });
    if (node.key !== 'externalDocs') return;
    const url = getChildNode(node, 'url');
    if (isRootRelative(url.value)) links.push({ ...getNodeLocation(url), url: url.value });
  });
  for (const source of await inlineExternalExamples(bundle.externalExamples, documents, problems))
    bundle.sources.add(source);
  // Tools that read the download want the version in full.
  if (version === '2.0') bundle.document.swagger = version;
  else if (!/^\d\.\d\./.test(String(bundle.document.openapi))) bundle.document.openapi = `${version}.0`;
  for (const problem of bundle.problems) problems.push(problem);
  for (const { file, repeatedKeys } of bundle.sources) {
    for (const { key, line } of repeatedKeys) {
      // The earlier value is lost: a whole operation, or the flag that hides a part.
      const isLoss =
        key.startsWith('/') || METHODS.includes(key) || /^x-(internal|excluded|hidden)$/i.test(key);
      const createProblem = isLoss ? createError : createWarning;
      problems.push(
        createProblem(
          { file, line },
          `"${key}" is given twice, and only this one is used. Merge the two, or remove one.`,
        ),
      );
    }
  }
  return {
    ...bundle,
    file: root.file,
    url: root.url.protocol === 'file:' ? undefined : root.url,
    digest: computeDigest([...bundle.sources].map((source) => [source.file, source.digest])),
    version,
    links,
    textFiles: new Map(
      [...bundle.sources].flatMap(({ url, value }) =>
        url.protocol === 'file:' && typeof value === 'string' ? [[fileURLToPath(url), value] as const] : [],
      ),
    ),
    isComplete: !hasErrors(problems),
  };
}

/** Edits a spec in place, before its references are resolved. `bundleDocument` bundles the spec as it is at that time. */
export type SpecEdit = (document: LocatedValue, bundleDocument: () => Promise<JsonObject>) => Promise<void>;

/** A spec of several files is bundled first, so that an edit reaches all of it. */
async function assembleEdited(
  root: SpecDocument,
  documents: Documents,
  problems: Problem[],
  edits: SpecEdit[],
): Promise<Spec> {
  const initialProblems: Problem[] = [];
  const initial = await assemble(root, documents, initialProblems);
  const hasManyFiles = (await documents.all()).length > 1;
  if (hasManyFiles) problems.push(...initialProblems.filter(({ severity }) => severity === 'error'));
  const located = hasManyFiles
    ? cloneLocated({ value: initial.document, lines: root.lines }, root.file, initial.origins)
    : cloneLocated(root, root.file);
  function assembleCurrent(currentProblems: Problem[]): Promise<Spec> {
    const current = { ...root, ...located, digest: computeDigest([initial.digest, located.value]) };
    documents.replace(current);
    return assemble(current, documents, currentProblems);
  }
  for (const [index, edit] of edits.entries())
    await edit(located, async () => (index === 0 ? initial : await assembleCurrent([])).document);
  const edited = await assembleCurrent(problems);
  if (!hasManyFiles) return edited;
  return {
    ...edited,
    generatedNames: initial.generatedNames.union(edited.generatedNames),
    textFiles: new Map([...initial.textFiles, ...edited.textFiles]),
  };
}

/** The source location of a part of a spec or of its model, or of the key at `keyPath` inside that part. */
export function locatePart({ origins }: Spec, part: object, keyPath: string[]): Location | undefined {
  const [node] = listSources(part).flatMap((source) => origins.get(source) ?? []);
  return node && getNodeLocation(keyPath.reduce(getChildNode, node));
}

/** Reads one spec from all of its files. A missing root file is reported at `settingLocation`. */
export async function readSpec(
  settings: ApiSettings,
  context: ReadContext,
  settingLocation?: Location,
  edits: SpecEdit[] = [],
): Promise<ReadResult> {
  const documents = new Documents(settings, context);
  const problems: Problem[] = [];
  const reportError = (at: Location, file: string, { message }: SpecError): void => {
    problems.push(
      createError(at, `The spec ${at.file === file ? '' : `${file} `}cannot be read. ${message}`),
    );
  };
  const root = await documents.root();
  let spec: Spec | undefined;
  if ('error' in root) {
    const inFile = { file: root.file, line: root.error.line };
    reportError(root.isInside ? inFile : (settingLocation ?? inFile), root.file, root.error);
  } else {
    try {
      spec = await (edits.length > 0
        ? assembleEdited(root, documents, problems, edits)
        : assemble(root, documents, problems));
    } catch (error) {
      if (!(error instanceof SpecError)) throw error;
      reportError({ file: root.file, line: error.line }, root.file, error);
    }
  }
  return { spec, problems: [...documents.notices, ...problems], paths: documents.paths };
}
