import { posix } from 'node:path';
import type { TreeProps } from '../shared/tree';
import { getAssetPath, getFileDigest } from './assets';
import type { RenderContext } from './context';

const WIDTHS = [480, 720, 1080, 1440];
/** About the width of a page's text, in pixels. */
const COLUMN_WIDTH = 720;
const MIN_ZOOMABLE_WIDTH = 360;

interface Size {
  width: number;
  height: number;
  /** Not a vector image or an animation. */
  isStill: boolean;
}

async function measureImage(bytes: Buffer): Promise<Size | null> {
  const { default: sharp } = await import('sharp');
  try {
    const { autoOrient, format, pages = 1 } = await sharp(bytes).metadata();
    return {
      ...autoOrient,
      isStill: /^(png|jpeg|webp)$/.test(format) && pages === 1 && !bytes.subarray(0, 200).includes('acTL'),
    };
  } catch {
    return null; // A browser may know a format that sharp does not.
  }
}

async function toWebp(bytes: Buffer, width: number): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(bytes, { failOn: 'none' })
    .rotate()
    .resize({ width })
    .webp({ quality: 85, effort: 2, smartSubsample: true })
    .toBuffer();
}

/** The props that reserve space for an image, and list its resized variants. */
export async function getImageProps(
  file: string,
  given: TreeProps,
  renderContext: RenderContext,
): Promise<TreeProps> {
  const { files, cache, assets } = renderContext;
  const size = await cache.getOrCompute(['image', getFileDigest(file, files)], () =>
    measureImage(files.bytes(file)),
  );
  if (!size) return {};
  const ratio = size.width / size.height;
  const width =
    given.width === undefined ? Math.round(Number(given.height ?? size.height) * ratio) : Number(given.width);
  // A width such as `50%` is the writer's, and the height follows from the aspect ratio.
  const props: TreeProps = width
    ? { width, height: given.height ?? Math.round(width / ratio) }
    : { style: { aspectRatio: ratio, ...(given.style as TreeProps) } };
  if (size.width >= MIN_ZOOMABLE_WIDTH) props.zoom = given.zoom ?? true;
  if (!size.isStill || size.width <= MIN_ZOOMABLE_WIDTH || given.srcSet) return props;
  const variants = [...new Set(WIDTHS.map((variantWidth) => Math.min(variantWidth, size.width)))].map(
    (variantWidth) => {
      const path = getAssetPath(file, files, `${posix.parse(file).name}-${variantWidth}.webp`);
      assets.set(path, { path, make: () => toWebp(files.bytes(file), variantWidth) });
      return `${path} ${variantWidth}w`;
    },
  );
  const displayWidth = Math.min(width || COLUMN_WIDTH, COLUMN_WIDTH);
  return {
    ...props,
    srcSet: variants.join(', '),
    sizes: `(max-width: ${displayWidth}px) 100vw, ${displayWidth}px`,
  };
}
