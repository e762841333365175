import { loadHooks } from '../support/load-hooks';

export default loadHooks<typeof import('.')>().createGatsbyConfig;
