import { boolean, constantFrom } from 'fast-check';
import { createMarkdownFile } from './published';

const PAGE_STATES = ['listed', 'listed', 'unlisted', 'draft'];
const OPERATION_STATES = ['listed', 'flag', 'tag', 'filter', 'overlay', 'unlisted'];
const RESPONSES = { 200: { description: 'OK' } };
const LETTERS = 'bcdfghjklmnpqrtvwx';

/** Collects a site's files, and where each of its unique words may be published. */
class SiteGenerator {
  files = {};
  /** Words that some page must show. */
  publicWords = [];
  /** Words that nothing may contain. */
  privateWords = [];
  /** Words that only their `owners` may contain. An owner is a list of texts that are all in a file's name. */
  unlistedWords = [];
  frenchText = {};
  #wordCount = 0;
  /** The unlisted versions and translations of one doc may link to each other. */
  #ownersByPage = new Map();

  /** `generate` is the value of fast-check's `gen()`. */
  constructor(generate) {
    this.pick = (...values) => generate(constantFrom, ...values);
    this.flipCoin = () => generate(boolean);
  }

  /** A word that contains no other, and that slugs and stemming leave unchanged. */
  createWord(state, owners) {
    const digits = [...(this.#wordCount++).toString(LETTERS.length).padStart(3, '0')];
    const word = `zz${digits.map((digit) => LETTERS[parseInt(digit, LETTERS.length)]).join('')}o`;
    if (state === 'listed') this.publicWords.push(word);
    else if (state === 'unlisted') this.unlistedWords.push({ word, owners: owners ?? [[word]] });
    else this.privateWords.push(word);
    return word;
  }

  /** A page with its word in its path, title, description, tag and text, and perhaps a translation. Returns its state. */
  addPage(getName, getFields = () => ({})) {
    const state = this.pick(...PAGE_STATES);
    const word = this.createWord(state, []);
    const owners = this.#ownersByPage.getOrInsert(getName(word).replace(/^versions\/1.0/, 'docs'), []);
    if (state === 'unlisted') {
      owners.push([word]);
      this.unlistedWords.at(-1).owners = owners;
    }
    const createFile = (fileState, fileWord, fields) =>
      createMarkdownFile(
        {
          title: fileWord,
          description: fileWord,
          ...getFields(word),
          ...fields,
          ...(fileState !== 'listed' && { [fileState]: true }),
        },
        `${fileWord} <!-- ${this.createWord('private')} -->\n\n## ${fileWord}\n\n[Shared](api:getShared)`,
      );
    this.files[`content/${getName(word)}.md`] = createFile(state, word, { tags: ['shared', word] });
    const translationState = this.pick('none', ...PAGE_STATES);
    if (translationState !== 'none') {
      const inheritedState = ['draft', 'unlisted', 'listed'].find((candidate) =>
        [state, translationState].includes(candidate),
      );
      const frenchWord = this.createWord(inheritedState, [['/fr/', word]]);
      if (inheritedState === 'unlisted') owners.push(['/fr/', word]);
      const name = `${getName(word)}.${this.pick('md', 'mdx')}`.replace('/01-z', this.pick('/01-z', '/z'));
      this.files[`content/i18n/fr/${name}`] = createFile(translationState, frenchWord).replace(
        /<!--(.*)-->/,
        '{/*$1*/}',
      );
    }
    return state;
  }

  /** A label is public only if one of `states`, those of the pages below it, is listed. */
  createLabel(states) {
    const state = states.includes('listed') ? 'listed' : 'private';
    const label = this.createWord(state);
    if (state === 'private') this.frenchText[label] = this.createWord(state);
    return label;
  }

  /** A doc, a category with a generated index, and a category with an index page. Returns the states of the pages. */
  addDocs(directory) {
    const categoryStates = [1, 2].map(() => this.addPage((word) => `${directory}/group/${word}`));
    this.files[`content/${directory}/group/_category_.json`] = JSON.stringify({
      label: this.createLabel(categoryStates),
      description: this.createLabel(categoryStates),
      link: { type: 'generated-index' },
    });
    return [
      ...categoryStates,
      this.addPage((word) => `${directory}/01-${word}`),
      this.addPage(
        () => `${directory}/topic/index`,
        (word) => ({ slug: `/${word}` }),
      ),
    ];
  }

  /** An operation whose tag, schema, field and example no other uses. */
  createOperation(state) {
    const id = this.createWord(state);
    // An unlisted operation has no tag or schema page, and its page need not name either.
    const [tag, schema] = [1, 2].map(() => (state === 'unlisted' ? `${id}x` : this.createWord(state)));
    const [field, example, summary, frenchSummary] = [1, 2, 3, 4].map(() => this.createWord(state, [[id]]));
    return { state, id, tag, schema, field, example, summary, frenchSummary };
  }

  createSpec(operations, { version, hasFlags, isFrench = false }) {
    const flag = (name, isSet = true) => hasFlags && isSet && { [name]: true };
    const { parameter, field, server } = this.internalNames;
    const sharedOperation = {
      operationId: 'getShared',
      tags: ['Shared'],
      parameters: [{ name: parameter, in: 'query', schema: { type: 'string' }, ...flag('x-internal') }],
      responses: {
        200: {
          description: 'OK',
          content: { 'application/json': { schema: { $ref: '#/components/schemas/Shared' } } },
        },
      },
    };
    const toPathEntry = ({ state, id, tag, schema, summary, frenchSummary }) => [
      `/${id}`,
      {
        post: {
          operationId: id,
          summary: isFrench ? frenchSummary : summary,
          tags: [tag],
          requestBody: {
            content: { 'application/json': { schema: { $ref: `#/components/schemas/${schema}` } } },
          },
          responses: RESPONSES,
          ...flag('x-internal', state === 'flag'),
          ...flag('x-hidden', state === 'unlisted'),
        },
      },
    ];
    const tags = operations.map(({ state, tag, summary, frenchSummary }) => ({
      name: tag,
      description: isFrench ? frenchSummary : summary,
      ...flag('x-internal', state === 'tag'),
    }));
    const schemas = operations.map((operation) => [
      operation.schema,
      { type: 'object', properties: { [operation.field]: { type: 'string', example: operation.example } } },
    ]);
    const sharedSchema = {
      type: 'object',
      properties: { name: { type: 'string' }, [field]: { type: 'string', ...flag('x-internal') } },
      example: { name: 'a', [field]: 'b' },
    };
    return JSON.stringify({
      openapi: '3.1.0',
      info: { title: 'Shelf', version },
      servers: [
        { url: `https://${server}.example.com`, description: server, 'x-internal': true },
        { url: 'https://api.example.com' },
      ],
      tags: [...(isFrench ? tags.toReversed() : tags), { name: 'Shared' }],
      paths: { ...Object.fromEntries(operations.map(toPathEntry)), '/shared': { get: sharedOperation } },
      components: { schemas: { ...Object.fromEntries(schemas), Shared: sharedSchema } },
    });
  }

  addProse({ id }) {
    const state = this.pick('listed', 'draft');
    const translationState = this.pick('listed', 'draft');
    const createFile = (fileState, wordState) =>
      createMarkdownFile({ draft: fileState === 'draft' }, this.createWord(wordState));
    this.files[`content/api/shelf/${id}.md`] = createFile(state, state);
    this.files[`content/i18n/fr/api/shelf/${id}.md`] = createFile(
      translationState,
      state === 'draft' ? state : translationState,
    );
  }

  /** Two versions, a translation, three releases, an overlay and a filter. Returns the `openapi` setting. */
  addApi() {
    const [parameter, field, server] = [1, 2, 3].map(() => this.createWord('private'));
    this.internalNames = { parameter, field, server };
    const operations = [1, 2, 3, 4].map(() => this.createOperation(this.pick(...OPERATION_STATES)));
    const getIds = (state) => operations.filter((operation) => operation.state === state).map(({ id }) => id);
    const withdrawn = this.createOperation(this.pick('flag', 'tag'));
    const addSpec = (name, specOperations, options) => {
      this.files[name] = this.createSpec(specOperations, { hasFlags: this.flipCoin(), ...options });
    };
    addSpec('openapi/v2.json', operations, { version: '2.0.0', hasFlags: true });
    addSpec('openapi/v2.fr.json', operations, { version: '2.0.0', isFrench: true });
    addSpec('openapi/v1.json', operations, { version: '1.0.0' });
    addSpec('openapi/releases/1.0.0.json', operations.filter(this.flipCoin), { version: '1.0.0' });
    addSpec('openapi/releases/1.1.0.json', [...operations, withdrawn], { version: '1.1.0', hasFlags: true });
    addSpec('openapi/releases/2.0.0.json', operations, { version: '2.0.0' });
    this.files['openapi/overlay.json'] = JSON.stringify({
      overlay: '1.1.0',
      info: { title: 'Public', version: '1' },
      actions: [
        { target: '$.info', update: { description: this.createWord('listed') } },
        ...getIds('overlay').map((id) => ({ target: `$.paths['/${id}']`, remove: true })),
      ],
    });
    operations.filter(({ state }) => state === 'listed').forEach((operation) => this.addProse(operation));
    this.operationIds = [...operations, withdrawn].map(({ id }) => id);
    return {
      id: 'shelf',
      versions: [
        { name: 'v2', spec: 'openapi/v2.json', locales: { fr: 'openapi/v2.fr.json' } },
        { name: 'v1', spec: 'openapi/v1.json' },
      ],
      releases: 'openapi/releases',
      overlays: ['openapi/overlay.json'],
      exclude: { operations: getIds('filter') },
    };
  }
}

/** A site that combines every way to hide a page or a part of a spec, with a unique word in each. */
export function generatePrivateSite(generate) {
  const site = new SiteGenerator(generate);
  const hasFrozenVersion = site.flipCoin();
  const latestDirectory = hasFrozenVersion ? 'versions/1.0' : 'docs';
  site.files[`content/${latestDirectory}/start.md`] = '# Start';
  site.addDocs('docs');
  if (hasFrozenVersion) site.addDocs(latestDirectory);
  const areaLabel = site.createLabel(site.addDocs('kb'));
  site.addPage(
    () => `${latestDirectory}/overview`,
    (word) => ({ slug: `/${word}` }),
  );
  for (const release of ['1.1.0', '2.0.0'])
    site.addPage(
      () => `${latestDirectory}/changelog/v${release}`,
      (word) => ({ slug: word, date: '2025-02-01' }),
    );
  for (const day of [1, 2]) site.addPage((word) => `blog/2025-01-0${day}-${word}`);
  site.addPage((word) => `pages/${word}`);
  site.files['content/site.yaml'] = JSON.stringify({
    url: 'https://docs.example.com',
    docs: { areas: [{ id: 'kb', label: areaLabel }] },
    announcementBar: { content: `${site.createWord('listed')} <!-- ${site.createWord('private')} -->` },
    openapi: site.addApi(),
  });
  site.files['content/i18n/fr/text.yaml'] = JSON.stringify(site.frenchText);
  return site;
}

/** The generator's words that `text` contains, in any case. */
export const listWords = (text) => new Set(text.toLowerCase().match(/zz[a-z]{3}o/g));

/** A line for each word that is where it must not be in `published` (text by name), or that no page has. */
export function listViolations({ files, publicWords, privateWords, unlistedWords }, published, isPage) {
  const mentions = Object.entries(published).flatMap(([name, text]) =>
    [...listWords(text)].map((word) => ({ word, name })),
  );
  const mentionsByWord = Map.groupBy(mentions, ({ word }) => word);
  const listNames = (word) => mentionsByWord.get(word)?.map(({ name }) => name) ?? [];
  const describeWord = (word) => {
    const [file, text] = Object.entries(files).find(([, content]) => content.includes(word));
    return `${word} (${file}: ${new RegExp(`.{0,20}${word}.{0,50}`).exec(text)[0]})`;
  };
  const describeLeak = (word, names) =>
    names.length > 0 ? `${describeWord(word)} is in ${names.slice(0, 4).join(', ')}` : [];
  return [
    ...privateWords.flatMap((word) => describeLeak(word, listNames(word))),
    ...unlistedWords.flatMap(({ word, owners }) =>
      describeLeak(
        word,
        listNames(word).filter((name) => !owners.some((parts) => parts.every((part) => name.includes(part)))),
      ),
    ),
    ...[...publicWords, ...unlistedWords.map(({ word }) => word)]
      .filter((word) => !listNames(word).some(isPage))
      .map((word) => `${describeWord(word)} is on no page`),
  ];
}
