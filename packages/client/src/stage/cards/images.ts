/** Loads each picture once, when it is first painted. */
export class Images {
  private readonly known = new Map<string, HTMLImageElement | undefined>();

  constructor(private readonly onLoad: () => void) {}

  /** Gives nothing until it has loaded. */
  get(key: string, find: () => Promise<string | undefined>): HTMLImageElement | undefined {
    if (!this.known.has(key)) {
      this.known.set(key, undefined);
      // The card is painted without it, and it is asked for again when the card next changes.
      this.load(key, find).catch(() => this.known.delete(key));
    }
    return this.known.get(key);
  }

  private async load(key: string, find: () => Promise<string | undefined>): Promise<void> {
    const src = await find();
    if (src === undefined) return;
    const image = Object.assign(new Image(), { src });
    await image.decode();
    this.known.set(key, image);
    this.onLoad();
  }
}
