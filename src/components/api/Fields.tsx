import type { ReactElement } from 'react';
import { renderSentence } from '../../openapi/shared/sentence';
import type { Field, FieldList } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { renderTree } from '../mdx/render-tree';
import { Description } from './Description';
import { Constraints, NoteList } from './Constraints';
import * as styles from './Fields.module.css';
import { PageLink } from './PageLink';

function NestedFields({ list, isOpen }: { list: FieldList; isOpen: boolean }): ReactElement {
  const t = useText();
  const { kind, fields, discriminator } = list;
  const labels = {
    fields: t('Fields'),
    oneOf: t('One of'),
    anyOf: t('Any of'),
    variables: t('Variables'),
    flows: t('Flows'),
    scopes: t('Scopes'),
    headers: t('Headers'),
  };
  if (isOpen && kind === 'fields') return <Fields fields={fields} />;
  return (
    <details className={styles.nested} open={isOpen}>
      <summary>
        {labels[kind]} <small>{fields.length}</small>
        {discriminator && t('chosen by {name}', { name: discriminator })}
      </summary>
      <Fields fields={fields} />
    </details>
  );
}

/** A field without a name is the root of a schema: `lead` replaces the name, and its fields are expanded. */
export function FieldRow({ field, lead }: { field: Field; lead?: string }): ReactElement {
  const t = useText();
  const { id, name, says, type, title, link, flags, description, docs, notes, headers, inside, onward } =
    field;
  const { facts: constraints = [], itemFacts: itemConstraints = [] } = field;
  const isRoot = name === undefined;
  return (
    <div id={id} className={isRoot ? styles.root : styles.field}>
      <div className={styles.head}>
        {says ? (
          <div className={styles.rule}>{renderTree(renderSentence(says, t), {})}</div>
        ) : isRoot ? (
          lead && <code>{lead}</code>
        ) : (
          <a href={`#${id}`} translate="no">
            {name || '""'}
          </a>
        )}{' '}
        <span>{type}</span> {link && <PageLink href={link.href}>{link.label}</PageLink>}{' '}
        {title && <i>{title} </i>}
        {flags?.map((flag) => (
          <b key={flag} data-flag={flag}>
            {t(flag)}
          </b>
        ))}
      </div>
      <Description tree={description} />
      {docs && (
        <div className={styles.constraints}>
          <PageLink href={docs.href}>{docs.label}</PageLink>
        </div>
      )}
      {[constraints, ...itemConstraints].map((list, level) => (
        <Constraints key={level} constraints={list} level={level} />
      ))}
      {notes?.map((note) => (
        <NoteList key={note.label} note={note} />
      ))}
      {headers && <NestedFields list={{ kind: 'headers', fields: headers }} isOpen />}
      {inside && <NestedFields list={inside} isOpen={isRoot || Boolean(says)} />}
      {onward && (
        <div className={styles.constraints}>
          <PageLink href={onward.href} file={onward.isFile}>
            {
              {
                recursive: t('Recursive: the fields of {name}', { name: onward.label }),
                repeated: t('The same fields as {name}', { name: onward.label }),
                cut: t('{count} more, in {name}', { name: onward.label, count: onward.count ?? 0 }),
              }[onward.reason]
            }
          </PageLink>
        </div>
      )}
    </div>
  );
}

export function Fields({ fields }: { fields: readonly Field[] }): ReactElement {
  return (
    <div className={styles.list}>
      {fields.map((field) => (
        <FieldRow key={field.id} field={field} />
      ))}
    </div>
  );
}
