import type { ThemeRegistrationRaw } from 'shiki/core';

/** The grammar scopes of each token class. Colours are in the stylesheet, so one tree serves both modes. */
const SCOPES: Record<string, string> = {
  '': `keyword.operator, string.unquoted.argument, meta.template.expression, meta.embedded,
    constant.character.escape.line-continuation,
    punctuation.definition.template-expression, storage.modifier.import, storage.modifier.package`,
  tc: 'comment, punctuation.definition.comment, markup.quote, meta.diff.header',
  tk: `keyword, storage, keyword.operator.new, keyword.operator.expression, keyword.operator.logical.python,
    variable.language, markup.deleted`,
  ts: 'string, markup.inserted, markup.inline.raw, markup.underline.link',
  tn: `constant, support.constant, variable.other.normal.shell, variable.other.assignment.shell,
    punctuation.definition.variable.shell, string variable`,
  tf: `entity.name.function, entity.name.command, entity.name.type, entity.name.class, support.function,
    support.class, entity.other.attribute-name, meta.diff.range`,
  tp: `support.type, entity.name.tag, entity.name.section, meta.object-literal.key, constant.other.option,
    markup.heading`,
};

// A theme can only give colours, so each class borrows one: #000001, #000002…
const getPlaceholderColor = (index: number): string => `#00000${index}`;

export const CLASS_BY_COLOR = new Map(
  Object.keys(SCOPES).map((name, index) => [getPlaceholderColor(index), name]),
);

export const TOKEN_THEME = {
  name: 'classes',
  settings: [
    { settings: { foreground: getPlaceholderColor(0), background: '#ffffff' } },
    ...Object.values(SCOPES).map((scopes, index) => ({
      scope: scopes.split(/,\s*/),
      settings: { foreground: getPlaceholderColor(index) },
    })),
  ],
} satisfies ThemeRegistrationRaw;
