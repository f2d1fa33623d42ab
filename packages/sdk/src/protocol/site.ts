/** What `GET /api/site` answers. */
export interface Site {
  /** Names the page that the server serves, so that an older open tab can reload itself. */
  readonly build: string;
  /** The address that people use, with a closing slash, if the server knows it. */
  readonly publicUrl: string | null;
  /** That address is a tunnel's, and changes at each start. */
  readonly temporary: boolean;
  /** The languages that it offers, English first. */
  readonly languages: readonly string[];
  /** Changes with any translation. As `?v=`, it lets a browser keep a catalogue for good. */
  readonly catalogues: string;
}
