import { list, type Odds, percent, type Prompt, t, withFullStop } from '../../engine/index.js';
import { nameOf } from './names.js';
import { Expectimax, ordealAgainst, ordealOf, type Prospect } from './odds.js';
import { living, type Seat, standing } from './state.js';

/** Rerolls for success first and for lives second: no saving of goblins outweighs this. */
const SUCCESS_WORTH = 10_000;
const asWritten = new Expectimax(false, SUCCESS_WORTH);
const inDanger = new Expectimax(true, SUCCESS_WORTH);

export function inWords({ success, deaths }: Prospect): string {
  return t('{chance} to succeed, {deaths, plural, one {# death} other {# deaths}} on average', {
    chance: percent(success),
    deaths: Number(deaths.toFixed(2)),
  });
}

function oddsFor({ open, seat }: Seat, { id, kind }: Prompt): Odds[] {
  const odds = (field: string, values: unknown[], prospect: Prospect, goblins?: string): Odds => ({
    prompt: id,
    choice: { field, values: values.map(String) },
    chance: prospect.success,
    text: goblins
      ? t('{odds}, with {goblins}.', { odds: inWords(prospect), goblins })
      : withFullStop(inWords(prospect)),
  });
  const forSuccess = open.dangerous ? inDanger : asWritten;
  switch (kind) {
    case 'challenge':
      return standing(open).map((foe) => {
        const ordeal = ordealAgainst(open, seat, foe);
        const { goblins, prospect } = forSuccess.best(
          forSuccess.sendings(living(open, seat), ordeal),
        );
        return odds('foe', [foe.id], prospect, list(goblins.map(nameOf)));
      });
    case 'send':
      return forSuccess
        .sendings(living(open, seat), ordealOf(open, seat))
        .map(({ goblins, prospect }) =>
          odds(
            'goblins',
            goblins.map((goblin) => goblin.id),
            prospect,
          ),
        );
    case 'reroll':
      return forSuccess
        .rerolls(open, seat)
        .map(({ goblin, prospect }) => odds('goblin', [goblin], prospect));
    default:
      return [];
  }
}

export function coach(seen: Seat, prompts: readonly Prompt[]): Odds[] {
  return prompts.flatMap((prompt) => oddsFor(seen, prompt));
}
