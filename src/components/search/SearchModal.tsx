import type { DocSearchAskAiModal } from '@docsearch/react/askaiModal';
import type { DocSearchModal } from '@docsearch/react/modal';
import { useRef, useState, type ComponentType, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useFrame, useText } from '../../browser/layout-data';
import { useOnReconnect } from '../../browser/use-online';
import { toFilterExpression, createFacetFilters } from '../../search/shared/scope';
import { Link } from '../layout/Link';
import { loadBundle } from './load-bundle';
import { getModalText } from './modal-text';
import { ModalHit, docSearchNavigator, QuotingContext } from './ModalHit';
import { ModeSwitch } from './ModeSwitch';
import { buildSearchUrl } from './search-params';
import { Corrections, NoResults, SearchFailure } from './SearchNotice';
import { repeatSearch, setInputValue, useInertPage, useModalSlot } from './use-dialog';
import { getScopeTags, useEngine, useSearchedVersion } from './use-engine';
import { MAX_MODAL_HITS, useModalSearch } from './use-modal-search';
import { useSearchSettings } from './use-search-settings';

export interface SearchModalProps {
  initialQuery: string;
  /** The element that had focus before the modal opened. */
  opener: Element | null;
  onClose: () => void;
}

/** DocSearch is remounted for each mode, with the previous mode's query. */
interface Mode {
  isAsking: boolean;
  query: string;
  AskAiModal?: typeof DocSearchAskAiModal;
}

let KeywordModal: typeof DocSearchModal;

export async function loadSearchModal(): Promise<ComponentType<SearchModalProps>> {
  const bundle = await loadBundle<{ DocSearchModal: typeof DocSearchModal }>('modal');
  KeywordModal = bundle.DocSearchModal;
  return SearchModal;
}

function SearchModal({ initialQuery, opener, onClose }: SearchModalProps): ReactElement {
  const t = useText();
  const locale = useFrame().locale.name;
  const { algolia, pagePath, translations, versions } = useSearchSettings();
  const version = useSearchedVersion();
  const area = versions.find(({ name, search }) => search && name === version);
  const root = useRef<HTMLDivElement>(null);
  const [initialScrollY] = useState(scrollY);
  const [{ isAsking, query, AskAiModal }, setMode] = useState<Mode>({ isAsking: false, query: initialQuery });
  const { status, setStatus, transformSearchClient } = useModalSearch(useEngine(version), isAsking);
  const slot = useModalSlot(root, isAsking);
  useInertPage(opener);

  const getInput = (): HTMLInputElement => root.current?.querySelector('input') as HTMLInputElement;

  useOnReconnect(status && status.total === undefined && (() => repeatSearch(getInput())));

  async function switchMode(isQuestion: boolean): Promise<void> {
    if (isQuestion === isAsking) return getInput().focus();
    try {
      const bundle =
        isQuestion && algolia?.assistantId
          ? await loadBundle<{ DocSearchAskAiModal: typeof DocSearchAskAiModal }>('ask-ai')
          : undefined;
      setMode({ isAsking: isQuestion, query: getInput().value, AskAiModal: bundle?.DocSearchAskAiModal });
      setStatus(undefined);
    } catch {
      setStatus({ query });
    }
  }

  const commonProps = {
    // DocSearch requires keys even with a custom client, and stores recent searches by index name.
    appId: algolia?.appId ?? 'local',
    apiKey: algolia?.apiKey ?? 'local',
    indices: [`${algolia?.indexName ?? pagePath}.${locale}.${version}`],
    maxResultsPerGroup: MAX_MODAL_HITS,
    hitComponent: ModalHit,
    translations: getModalText(t, isAsking, translations?.modal, area?.label),
    initialQuery: query.slice(0, 512),
    initialScrollY,
    navigator: docSearchNavigator,
    transformSearchClient,
    onClose,
  };
  const keywordStatus = AskAiModal ? undefined : status;
  const allResultsUrl = buildSearchUrl(pagePath, {
    q: keywordStatus?.query ?? '',
    version: versions.length > 1 ? version : undefined,
  });

  return (
    <div
      ref={root}
      className="Search-Dialog"
      role="dialog"
      aria-modal="true"
      aria-label={t('Search')}
      data-engine={algolia ? 'algolia' : 'local'}
      data-notice={keywordStatus && !keywordStatus.total ? '' : undefined}
      onInput={() => getInput().value.trim() || setStatus(undefined)}
      onReset={() => setStatus(undefined)}
    >
      <QuotingContext.Provider value={isAsking}>
        {AskAiModal && algolia?.assistantId ? (
          <AskAiModal
            {...commonProps}
            isAskAiActive
            askAi={{
              agentId: algolia.assistantId,
              searchParameters: algolia.contextualSearch
                ? {
                    [algolia.indexName]: {
                      filters: toFilterExpression(
                        createFacetFilters(locale, getScopeTags(versions, version)),
                      ),
                    },
                  }
                : undefined,
            }}
            onAskAiToggle={(isOn) => isOn || switchMode(false)}
          />
        ) : (
          <KeywordModal key={String(isAsking)} {...commonProps} />
        )}
      </QuotingContext.Provider>
      {slot &&
        createPortal(
          <>
            <ModeSwitch isAsking={isAsking} onChange={switchMode}>
              {!isAsking && Boolean(keywordStatus?.total) && (
                <Link href={allResultsUrl} onClick={onClose}>
                  {t('See all {count} results', { count: keywordStatus?.total ?? 0 })}
                </Link>
              )}
            </ModeSwitch>
            {keywordStatus && keywordStatus.total === undefined && <SearchFailure />}
            {Boolean(keywordStatus?.total) && <Corrections corrections={keywordStatus?.corrections} />}
            {keywordStatus?.total === 0 && (
              <NoResults query={keywordStatus.query} onSearch={(text) => setInputValue(getInput(), text)} />
            )}
          </>,
          slot,
        )}
    </div>
  );
}
