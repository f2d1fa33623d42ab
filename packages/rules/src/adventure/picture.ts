import { imageDimensionsFromData } from 'image-dimensions';
import { t } from '../engine/messages.js';
import { Refusal } from '../engine/refusal.js';
import { fromBase64, toBase64 } from '../files/base64.js';

export const PICTURE_LIMITS = { bytes: 2 * 1024 * 1024, pixels: 4096 } as const;

const TYPES = ['png', 'jpeg', 'webp', 'gif'];
const DATA_URL = /^\s*data:[^,]{0,100};base64,/i;

export interface Picture {
  /** Its media type, as its bytes give it. */
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

function refuse(message: () => string): never {
  throw new Refusal('bad-picture', message);
}

export function checkPictureSize(bytes: number): void {
  if (bytes > PICTURE_LIMITS.bytes) refuse(() => t('A picture can take at most 2 MB.'));
}

function measure(bytes: Uint8Array): ReturnType<typeof imageDimensionsFromData> {
  try {
    return imageDimensionsFromData(bytes);
  } catch (error) {
    // The file ends in the middle of its header.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The media type of a picture that a table takes, whatever its size. */
export function pictureTypeOf(bytes: Uint8Array): string | undefined {
  const type = measure(bytes)?.type;
  return type !== undefined && TYPES.includes(type) ? `image/${type}` : undefined;
}

/** What cameras, scanners and editors save, by how each file begins. */
const OTHER_FORMATS = Object.entries({
  HEIC: /^.{4}ftyp(hei|hev|mif1|msf1)/s,
  AVIF: /^.{4}ftypavi[fs]/s,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  BMP: /^BM.{4}\0{4}/s,
  Photoshop: /^8BPS/,
  PDF: /^%PDF/,
  SVG: /<svg[\s>]/,
});

/** Refuses, by name, a well-known format that a table does not take. */
export function checkPictureFormat(bytes: Uint8Array): void {
  if (pictureTypeOf(bytes)) return;
  const opening = String.fromCharCode(...bytes.subarray(0, 512));
  const [format] = OTHER_FORMATS.find(([, signature]) => signature.test(opening)) ?? [];
  if (format) {
    refuse(() =>
      t(
        'A picture must be a PNG, JPEG, WebP or GIF, and this one is in the {format} format. Save it as a JPEG or PNG first.',
        { format },
      ),
    );
  }
}

/** Checks a picture against the limits. What it is called or claims to be is never asked. */
export function readPicture(bytes: Uint8Array<ArrayBuffer>): Picture {
  checkPictureFormat(bytes);
  checkPictureSize(bytes.length);
  const found = measure(bytes);
  if (!found || !TYPES.includes(found.type) || found.width < 1 || found.height < 1) {
    refuse(() => t('A picture must be a PNG, JPEG, WebP or GIF.'));
  }
  if (Math.max(found.width, found.height) > PICTURE_LIMITS.pixels) {
    const { width, height } = found;
    refuse(() =>
      t('A picture can be at most 4,096 pixels each way, and this one is {width} by {height}.', {
        width,
        height,
      }),
    );
  }
  return { type: `image/${found.type}`, bytes };
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  try {
    return fromBase64(base64);
  } catch {
    refuse(() => t('The picture’s base64 is damaged.'));
  }
}

export function readPictureUrl(url: string): Picture {
  const start = DATA_URL.exec(url);
  if (!start)
    refuse(() => t('A picture must be a data: URL in base64, since nothing is ever fetched.'));
  return readPicture(decode(url.slice(start[0].length)));
}

export function pictureUrl({ type, bytes }: Picture): string {
  return `data:${type};base64,${toBase64(bytes)}`;
}
