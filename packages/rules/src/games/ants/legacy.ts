/** What only stored games need. No new table is played by any of it. */
import { type GameEvent, GM, type Prompt, prompt, t } from '../../engine/index.js';
import { ClassicFlow, decideClassic } from './classic/flow.js';
import { classic } from './classic/index.js';
import { storyField } from './lines.js';
import type { RuleSet } from './rule-set.js';
import type { Seat, Settings } from './state.js';
import { story } from './story/index.js';
import { rollTwist } from './twist.js';

function narrate(seat: Seat): Prompt {
  return prompt('narrate', seat.own.narrations, {
    title: t('Narrate'),
    help: t('Add to the story at any time. The game does not wait for it.'),
    fields: [storyField(seat, t('The story'))],
    submit: t('Tell it'),
    sort: 'speech',
  });
}

/** The GM makes no rulings, and has a move to narrate with in their place. */
function withoutRulings(rules: RuleSet): RuleSet {
  return {
    ...rules,
    prompts: (seat) =>
      rules.prompts(seat).flatMap((each) => {
        if (each.sort === 'ruling') return [];
        return each.kind === 'routine' ? [narrate(seat), each] : [each];
      }),
    decide(turn, move) {
      if (move.kind !== 'narrate') return rules.decide(turn, move);
      turn.tell(GM, { type: 'narrated', narrations: turn.own(GM).narrations + 1 });
    },
  };
}

class OpenTwistFlow extends ClassicFlow {
  protected override reachGoal(): void {
    this.turn.emit({ type: 'twisted', ...rollTwist(this.turn) });
    this.waitFor('twist');
  }
}

export const WITHOUT_STORYTELLING: Readonly<Record<Settings['pace'], RuleSet>> = {
  story: withoutRulings(story),
  // The four have no names, and everyone sees the twist as it is rolled.
  classic: withoutRulings({
    ...classic,
    prompts: (seat) => classic.prompts(seat).filter(({ kind }) => kind !== 'name'),
    decide: (turn, move) => decideClassic(new OpenTwistFlow(turn), move),
  }),
};

/**
 * Stored events hold a battle's name and a generated map's, in English. Their `names` leave out a
 * member who was given the English for its role; what was typed is in the move, which is proved.
 */
export function withoutWording(event: GameEvent): object {
  const map = 'map' in event && typeof event.map === 'object' && { ...event.map, name: null };
  return { ...event, name: null, names: null, ...(map && { map }) };
}
