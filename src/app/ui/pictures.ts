// Pictures through a canvas: a chart as PNG, and a photo cut to a card.

import { InputError } from "../../engine/errors.ts";

const PNG_ZOOM = 2;

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg.replace(/\p{Surrogate}/gu, "\ufffd"))}`;
}

/** Fills a picture of the given size with the middle of `source`. */
function cover(source: HTMLImageElement | ImageBitmap, width: number, height: number, type: string): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const scale = Math.max(width / source.width, height / source.height);
  const [wide, high] = [source.width * scale, source.height * scale];
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, (width - wide) / 2, (height - high) / 2, wide, high);
  return canvas.convertToBlob({ type, quality: 0.9 });
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  return cover(image, image.width * PNG_ZOOM, image.height * PNG_ZOOM, "image/png");
}

/** The photo, upright and cut to 2½ × 3½ inches at 300 dots an inch. */
export async function cardPhotoOf(file: string, blob: Blob): Promise<Blob> {
  const bitmap = await createImageBitmap(blob).catch(() => {
    throw new InputError("This browser cannot read it as a picture. Use JPEG, PNG or WebP.", { place: { file } });
  });
  return cover(bitmap, 750, 1050, "image/jpeg").finally(() => bitmap.close());
}
