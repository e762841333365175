// The process in which sites are bundled, so that the bundler has another core and its own working directory.
import { bundleSite, type BundleInput } from '.';

process.on('message', async ({ id, input }: { id: number; input: BundleInput }) => {
  process.send!({ id, bundle: await bundleSite(input) });
});
process.on('disconnect', () => process.exit());
