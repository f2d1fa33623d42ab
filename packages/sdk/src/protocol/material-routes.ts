import type { Adventure, SeatId } from '@tiny-tables/rules/engine/index';
import { z } from 'zod';

const member = { code: z.string().max(2_000), token: z.string().max(128) };
/** Without a token, the game must be over. */
const viewer = { ...member, token: member.token.optional() };

/** The body of each `POST /api/material/<route>`. */
export const materialBodies = {
  'upload-adventure': z.object({ ...member, adventure: z.unknown() }),
  'upload-kit': z.object({ ...member, kit: z.string() }),
  /** `picture` is a `data:` URL. */
  'upload-picture': z.object({ ...member, picture: z.string() }),
  adventure: z.object(member),
  rules: z.object(viewer),
  handouts: z.object(member),
  'story-pictures': z.object(viewer),
  picture: z.object({ ...viewer, id: z.string().max(64) }),
};

export interface BundledAdventure {
  readonly id: string;
  readonly title: string;
  readonly blurb?: string;
}

/** What anyone may know of a kit, apart from its rules. */
export interface KitSummary {
  /** Present if it is one of the server's. */
  readonly id?: string;
  readonly title?: string;
  readonly tagline?: string;
  readonly author?: string;
  readonly licence?: string;
  /** How many it was written for. Newcomers past `max` watch, but can still take a seat. */
  readonly players: { readonly min: number; readonly max: number };
  readonly gm: 'yes' | 'no' | 'optional';
}

export interface ListedKit extends KitSummary {
  readonly id: string;
  readonly title: string;
  /** The server was started with it, and the home page gives it a tile of its own. */
  readonly tile?: true;
}

export interface TableKit extends KitSummary {
  /** Changes when the kit does. */
  readonly key: string;
}

/** A handout that only some seats were shown. */
export interface PrivateHandout {
  readonly id: string;
  readonly title?: string;
  readonly text?: string;
  /** The id of its picture. */
  readonly picture?: string;
  readonly to: readonly SeatId[];
}

export interface MaterialAnswers {
  'upload-adventure': { readonly file: string };
  /** A blank kit has no file. */
  'upload-kit': { readonly file?: string };
  rules: { readonly rules: string };
  'upload-picture': { readonly id: string };
  adventure: { readonly adventure: Adventure | null };
  handouts: { readonly handouts: readonly PrivateHandout[] };
  'story-pictures': { readonly ids: readonly string[] };
  picture: { readonly type: string; readonly base64: string };
}
