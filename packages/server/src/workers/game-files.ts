// The replay, story and proof of a game file.
import {
  byteLength,
  type Draw,
  type Game,
  Refusal,
  sentences,
  t,
  translate,
  type Viewer,
  withDraws,
} from '@tiny-tables/rules/engine/index';
import {
  type ExportedGame,
  readExport,
  Replay,
  storyHtml,
  storyMarkdown,
  storyOf,
  verify,
} from '@tiny-tables/rules/record/index';
import {
  MOST_UPLOAD_BYTES,
  transcribe,
  uploadTooLarge,
} from '@tiny-tables/rules/record/transcript';
import type { GameAnswers, GameBody } from '@tiny-tables/sdk/protocol/game-routes';

/** Moves times perspectives. */
const MOST_VIEWS = 100_000;

export type FindGame = (id: string) => Game | undefined;

export interface GameFile {
  readonly text: string;
  /** It was made from one of this server's tables. */
  readonly stored?: true;
  /** A look back holds no draws, so these are the ones that each viewer was shown, move by move. */
  readonly draws?: ReadonlyMap<Viewer, readonly (readonly Draw[])[]>;
}

type Asked<Route extends keyof GameAnswers> = Omit<GameBody<Route>, 'source'> & {
  readonly source: GameFile;
};

function read({ text, stored }: GameFile): ExportedGame {
  if (!stored && byteLength(text) > MOST_UPLOAD_BYTES) throw uploadTooLarge();
  return readExport(text);
}

/**
 * A replay hands the file's events to the game's code as they stand, and made-up ones could keep that
 * busy for ever. So an upload is replayed only if the rules themselves give the same events.
 */
function replayOf(source: GameFile, find: FindGame): Replay {
  const file = read(source);
  const game = find(file.header.game);
  if (!game) {
    throw new Refusal(
      'bad-export',
      t('This Tiny Tables has no game called “{game}”.', { game: file.header.game }),
    );
  }
  const verdict = source.stored ? undefined : verify(file, game);
  if (verdict && verdict.status !== 'verified') {
    const rule = t('{title} is replayed from a file only if that can be verified in full.', {
      title: translate(game.about.title),
    });
    throw new Refusal('bad-export', sentences([rule, verdict.message]));
  }
  return new Replay(file, game);
}

/** An answer can be tens of megabytes, and as bytes it costs the main thread only a copy. */
function asJson(answer: GameAnswers[keyof GameAnswers]): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(answer));
}

export const gameFileJobs = {
  replay({ source }: Asked<'replay'>, find: FindGame): Uint8Array {
    const replay = replayOf(source, find);
    if (replay.last * replay.perspectives.length > MOST_VIEWS) {
      throw new Refusal(
        'too-large',
        t('This game is too long to replay here, but its story can be saved.'),
      );
    }
    const transcript = transcribe(replay, (n, perspective) => {
      const draws = perspective === 'all' ? undefined : source.draws?.get(perspective)?.[n];
      return { n, told: withDraws(replay.logAt(n, perspective).told, draws ?? []) };
    });
    return asJson(transcript);
  },

  story({ source, format, dice, title }: Asked<'story'>, find: FindGame): Uint8Array {
    const write = format === 'html' ? storyHtml : storyMarkdown;
    return asJson({ story: write(replayOf(source, find), { dice, title }) });
  },

  outline({ source, dice }: Asked<'outline'>, find: FindGame): Uint8Array {
    return asJson(storyOf(replayOf(source, find), { dice }));
  },

  verify({ source, expected }: Asked<'verify'>, find: FindGame): Uint8Array {
    const file = read(source);
    return asJson(verify(file, find(file.header.game), expected));
  },
};
