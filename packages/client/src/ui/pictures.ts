import {
  checkPictureFormat,
  type Picture,
  PICTURE_LIMITS,
  pictureTypeOf,
  pictureUrl,
  readPicture,
} from '@tiny-tables/rules/adventure/picture';
import { withoutMetadata } from '@tiny-tables/rules/adventure/picture-chunks';
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';

const MOST_SOURCE_BYTES = 50 * 1024 * 1024;

/**
 * A picture beyond the limits is scaled to `long`, which is sharp on any screen and lets a dozen fit
 * in a file. Its other side is kept to `short` where it can be, so that a long scroll can still be read.
 */
const SCALED_PIXELS = { long: 2048, short: 1024 };

function refusal(message: string): Refusal {
  return new Refusal('bad-picture', message);
}

function redraw(bitmap: ImageBitmap, scale: number, type: string): Promise<Blob> {
  const scaled = (pixels: number): number => Math.max(1, Math.round(pixels * scale));
  const canvas = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no canvas to scale a picture on.');
  if (type === 'image/jpeg') {
    // What is transparent would otherwise turn black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type, quality: 0.85 });
}

/** `legal` is the picture's type, if it is within the limits as it is. */
async function fit(bitmap: ImageBitmap, legal: string | undefined): Promise<Picture> {
  const { width, height } = bitmap;
  let blob = legal ? await redraw(bitmap, 1, legal) : undefined;
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  const wanted = Math.max(SCALED_PIXELS.long / long, SCALED_PIXELS.short / short);
  let scale = Math.min(1, wanted, PICTURE_LIMITS.pixels / long);
  for (; !blob || blob.size > PICTURE_LIMITS.bytes; scale *= 0.75) {
    blob = await redraw(bitmap, scale, 'image/jpeg');
  }
  return readPicture(new Uint8Array(await blob.arrayBuffer()));
}

/**
 * A person's picture as a `data:` URL within the limits, and without its metadata, such as where it
 * was taken. A drawing or an animation is kept as it is. A photo is drawn afresh, to turn it upright.
 */
export async function preparePicture(file: Blob): Promise<string> {
  if (file.size > MOST_SOURCE_BYTES) {
    throw refusal(t('A picture of over 50 MB is too large to scale down.'));
  }
  const original = new Uint8Array(await file.arrayBuffer());
  const bitmap = await createImageBitmap(file).catch(() => {
    checkPictureFormat(original);
    throw refusal(t('That is not a whole PNG, JPEG, WebP or GIF picture.'));
  });
  try {
    const type = pictureTypeOf(original);
    const stripped = type === undefined ? undefined : withoutMetadata({ type, bytes: original });
    const bytes = stripped?.bytes ?? original;
    const fits =
      bytes.length <= PICTURE_LIMITS.bytes &&
      Math.max(bitmap.width, bitmap.height) <= PICTURE_LIMITS.pixels;
    const mayMove = type === 'image/gif' || stripped?.moves;
    if (mayMove && !fits) {
      throw refusal(
        t(
          'A GIF or an animation cannot be scaled down without stopping it, and this one is over 2 MB ' +
            'or 4,096 pixels. Save it smaller, or as a still PNG or JPEG.',
        ),
      );
    }
    if (fits && (mayMove || stripped?.hadExif === false)) return pictureUrl(readPicture(bytes));
    return pictureUrl(await fit(bitmap, fits ? type : undefined));
  } finally {
    bitmap.close();
  }
}
