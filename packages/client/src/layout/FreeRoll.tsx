import { t } from '@tiny-tables/rules/engine/messages';
import {
  retrace,
  type Rolled,
  type ThrownDie,
  totalText,
} from '@tiny-tables/rules/engine/notation';
import type { JSX } from 'preact';
import { PlainDie } from './PlainDie.js';

const MOST_DICE = 24;

export interface FreeRollProps {
  readonly name: string;
  readonly rolled: Rolled;
}

function Die({ die, face, dropped }: ThrownDie): JSX.Element {
  if (die === 'coin')
    return <PlainDie sides={2} face={face ? t('heads^H') : t('tails^T')} dropped={dropped} />;
  if (die === 'fate') return <PlainDie sides={6} face={'− +'.charAt(face + 1)} dropped={dropped} />;
  return <PlainDie sides={typeof die === 'number' ? die : 6} face={face} dropped={dropped} />;
}

/** A free roll's dice, with who rolled what, what for, and what it came to. */
export function FreeRoll({ name, rolled }: FreeRollProps): JSX.Element | null {
  const traced = retrace(rolled);
  if (!traced) return null;
  const { roll, throws } = traced;
  const dice = throws.flatMap((each) => each.dice);
  return (
    <figure class="free-roll" data-many={dice.length > 6 || undefined}>
      <ul class="plain">
        {dice.slice(0, MOST_DICE).map((die) => (
          <Die {...die} />
        ))}
        {dice.length > MOST_DICE && <li>…</li>}
      </ul>
      <figcaption>
        <strong>{throws.map((each) => totalText(roll, each)).join(', ')}</strong>
        {rolled.label && <bdi class="free-roll-label">{rolled.label}</bdi>}
        <small>
          <bdi>{name}</bdi> · <bdi dir="ltr">{rolled.notation}</bdi>
        </small>
      </figcaption>
    </figure>
  );
}
