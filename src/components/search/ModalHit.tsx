import type { DocSearchProps } from '@docsearch/react';
import { navigate } from 'gatsby';
import { createContext, useContext, type ComponentProps, type MouseEvent, type ReactElement } from 'react';
import { isSitePath } from '../../browser/url';
import type { RecordExtras } from './docsearch-client';
import { HitSummary } from './HitSummary';

export const QuotingContext = createContext(false);

type HitProps = ComponentProps<NonNullable<DocSearchProps['hitComponent']>>;

/** A row of the modal. Its link is a plain one, as Gatsby's would prefetch every result of every keystroke. */
export function ModalHit({ hit, children }: HitProps): ReactElement {
  const { target = hit.url, _snippetResult: { summary } = {} } = hit as RecordExtras;
  const isQuotation = useContext(QuotingContext);
  const onClick = (event: MouseEvent): void => {
    if (!isSitePath(target) || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    void navigate(target);
  };
  return (
    <a href={hit.url} onClick={onClick}>
      {summary ? <HitSummary hit={summary} isQuotation={isQuotation} /> : children}
    </a>
  );
}

/** Enter navigates client-side, as a click does. */
export const docSearchNavigator: DocSearchProps['navigator'] = {
  navigate({ item, itemUrl }) {
    const { target = itemUrl } = item as RecordExtras;
    if (isSitePath(target)) void navigate(target);
    else location.assign(target);
  },
};
