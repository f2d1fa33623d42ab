import { list, type Odds, percent, type Prompt } from '../../engine/index.js';
import { Expectimax, ordealOf, type Prospect } from './odds.js';
import { living, type Seat, standing } from './state.js';

/** Rerolls for success first and for lives second: no saving of goblins outweighs this. */
const forSuccess = new Expectimax(10_000);

export function inWords({ success, deaths }: Prospect): string {
  const toll = Number(deaths.toFixed(2));
  return `${percent(success)} to succeed, ${toll} ${toll === 1 ? 'death' : 'deaths'} on average`;
}

function oddsFor({ open, seat }: Seat, { id, kind }: Prompt): Odds[] {
  const odds = (field: string, values: unknown[], prospect: Prospect, how = ''): Odds => ({
    prompt: id,
    choice: { field, values: values.map(String) },
    chance: prospect.success,
    text: `${inWords(prospect)}${how}.`,
  });
  switch (kind) {
    case 'challenge':
      return standing(open).map((foe) => {
        const ordeal = { trait: foe.trait, difficulty: null };
        const { goblins, prospect } = forSuccess.best(
          forSuccess.sendings(living(open, seat), ordeal),
        );
        return odds('foe', [foe.id], prospect, `, with ${list(goblins.map(({ name }) => name))}`);
      });
    case 'send':
      return forSuccess.sendings(living(open, seat), ordealOf(open)).map(({ goblins, prospect }) =>
        odds(
          'goblins',
          goblins.map((goblin) => goblin.id),
          prospect,
        ),
      );
    case 'reroll':
      return forSuccess
        .rerolls(open, seat)
        .map(({ goblin, prospect }) => odds('goblin', [goblin ?? 'stop'], prospect));
    default:
      return [];
  }
}

export function coach(seen: Seat, prompts: readonly Prompt[]): Odds[] {
  return prompts.flatMap((prompt) => oddsFor(seen, prompt));
}
