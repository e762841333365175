import { toPlainText, renderDescription } from '../../markdown/description';
import { getChildren } from '../../markdown/shared/tree';
import type { Tree, TreeElement } from '../../markdown/shared/tree';
import { renderSentence } from '../../openapi/shared/sentence';
import type { Api, Schema } from '../../openapi/model/types';
import { listSchemaFields, describeSchemaType, type ListedField } from '../../openapi/views/field-lists';
import { getItemsLabel, type EnumValue } from '../../openapi/views/constraints';
import { getMembers, getMemberSummary, type Member } from '../../openapi/views/members';
import { getApiIndex, resolveApiLink } from '../../openapi/views/api-index';
import { summarizeSchema } from '../../openapi/views/schema-summary';
import type { Field } from '../../openapi/views/types';

const MAX_ROWS = 100;
const MAX_VALUES = 12;

export const createTable = (headings: string[], rows: Tree[][]): TreeElement => [
  'table',
  null,
  ['thead', null, ['tr', null, ...headings.map((text): TreeElement => ['th', null, text])]],
  [
    'tbody',
    null,
    ...rows.map((row): TreeElement => ['tr', null, ...row.map((cell): TreeElement => ['td', null, ...cell])]),
  ],
];

function renderValueList(lead: string, values: EnumValue[]): Tree {
  const items = values
    .slice(0, MAX_VALUES)
    .flatMap(({ value, description }, at): Tree => [
      at ? ', ' : lead,
      ['code', null, value],
      ...(description ? [` (${toPlainText(description)})`] : []),
    ]);
  return items.length > 0 ? [...items, values.length > MAX_VALUES ? ', …' : '.'] : [];
}

/** The limits of a row, and of the items inside it. Values are listed apart, and examples are left to the schema's page. */
function renderConstraints({ facts = [], itemFacts = [] }: Pick<Field, 'facts' | 'itemFacts'>): Tree[] {
  return [facts, ...itemFacts].flatMap((level, depth) =>
    level
      .filter(([label]) => !['Allowed values', 'Always', 'Example'].includes(label))
      .map(([label, ...values], at) => {
        const lead = `${depth && !at ? `${getItemsLabel(depth)} ` : ''}${label}`;
        return values.length
          ? renderValueList(
              `${lead} `,
              values.map((value) => ({ value })),
            )
          : [`${lead}.`];
      }),
  );
}

/** A schema's fields, variants and rules as tables, for where they cannot nest. `pathPrefix` is the locale's. */
export async function renderSchemaTable(
  schema: Schema,
  api: Api,
  apis: Api[],
  pathPrefix: string,
): Promise<Tree> {
  const resolveLink = (url: string): string | undefined =>
    resolveApiLink(api, url, apis)?.replace(/^/, pathPrefix);
  const renderType = (of: Schema): Tree =>
    describeSchemaType(of, api)
      .split(/(array of | or |[()])/)
      .filter(Boolean)
      .map((word) => {
        const page = getApiIndex(api).schemas.get(word);
        return page ? ['a', { href: pathPrefix + page.pagePath }, word] : word;
      });
  async function renderDetails(
    member: Member,
    variants: string[] = [],
    requiringVariants: string[] = [],
  ): Promise<Tree> {
    const { description, flags = [], values, docs, ...limits } = getMemberSummary(api, member);
    const [first] = await renderDescription(description, { resolveLink });
    const sentences: Tree[] = [
      flags.includes('deprecated') ? [['strong', null, 'Deprecated.']] : [],
      renderValueList(
        'Only in ',
        variants.map((value) => ({ value })),
      ),
      renderValueList(
        'Required in ',
        requiringVariants.map((value) => ({ value })),
      ),
      Array.isArray(first) && first[0] === 'p'
        ? getChildren(first)
        : [toPlainText(description)].filter(Boolean),
      renderValueList(values.length > 1 ? 'One of ' : 'Always ', values),
      ...renderConstraints(limits),
      flags.includes('read-only') ? ['Read-only.'] : [],
      flags.includes('write-only') ? ['Write-only.'] : [],
      docs ? [['a', { href: docs.href }, docs.label]] : [],
    ];
    return sentences
      .filter((sentence) => sentence.length > 0)
      .flatMap((sentence, at) => (at ? [' ', ...sentence] : sentence));
  }
  const renderFieldRow = async ({ member, variants, requiringVariants }: ListedField): Promise<Tree[]> => [
    [['code', null, member.name!]],
    renderType(member.schema),
    [member.required ? 'Yes' : requiringVariants.length > 0 ? 'Depends' : 'No'],
    await renderDetails(member, variants, requiringVariants),
  ];
  const fields = await Promise.all(listSchemaFields(api, schema).slice(0, MAX_ROWS).map(renderFieldRow));
  const summary = summarizeSchema(schema, api.schemasByName);
  const { union } = summary;
  const renderRuleRow = async (rule: Member): Promise<Tree[]> => {
    const inside = await Promise.all(
      listSchemaFields(api, rule.schema).map(async ({ member }): Promise<Tree> => [
        ['code', null, member.name!],
        ` (${describeSchemaType(member.schema, api)}${member.required ? ', required' : ''}) `,
        ...(await renderDetails(member)),
        ['br', null],
      ]),
    );
    return [renderSentence(rule.says!, String), [...inside.flat(), ...(await renderDetails(rule))]];
  };
  const stated = getMembers(api, { ...summary, union: undefined }).filter(({ says }) => says);
  const rules = await Promise.all(stated.slice(0, MAX_ROWS).map(renderRuleRow));
  const branches = union?.variants.map(({ branch }) => branch) ?? (fields.length > 0 ? [] : [schema]);
  const variants = await Promise.all(
    branches
      .slice(0, MAX_ROWS)
      .map(async (branch) => [renderType(branch), await renderDetails({ schema: branch })]),
  );
  return [
    ...(fields.length > 0 ? [createTable(['Field', 'Type', 'Required', 'Description'], fields)] : []),
    ...(variants.length > 0
      ? [createTable([variants.length > 1 ? 'One of' : 'Type', 'Description'], variants)]
      : []),
    ...(rules.length > 0 ? [createTable(['Rule', 'Details'], rules)] : []),
  ];
}
