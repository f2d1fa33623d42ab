import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import type { Option } from '@tiny-tables/rules/engine/prompts';
import { capital } from '@tiny-tables/rules/engine/words';
import { livingFoes } from '@tiny-tables/rules/games/ants/fighters';
import { MEMBERS } from '@tiny-tables/rules/games/ants/party';
import type { Ants, Open } from '@tiny-tables/rules/games/ants/state';
import type { JSX } from 'preact';
import type { FieldsProps } from '../../../stage/contract.js';
import { ABILITY_NAMES, called } from '@tiny-tables/rules/games/ants/wording';
import './controls.css';

/** Each action's heading in a menu, and the words that stand between the character and its target. */
const VERBS = [
  { action: 'attack', verb: msg('Attack'), does: msg('order^attacks') },
  { action: 'defend', verb: ABILITY_NAMES.defend, does: msg('order^defends') },
  { action: 'command', verb: ABILITY_NAMES.command, does: msg('order^commands') },
  { action: 'fly', verb: msg('Fly at'), does: msg('order^flies at') },
  { action: 'push', verb: ABILITY_NAMES.push, does: msg('order^pushes') },
] as const;

/** Whom an order is aimed at. Its value is such as `attack:mite.2`. */
function targetOf(open: Open, value: string, actor?: string): string {
  const [, target] = value.split(':');
  if (target === actor) return t('itself');
  const id = [...MEMBERS, ...(open.battle ? livingFoes(open) : [])].find((each) => each === target);
  return id ? called(id, open) : '';
}

interface ChoicesProps {
  readonly open: Open;
  readonly actor: string;
  readonly options: readonly Option[];
}

function Choices({ open, actor, options }: ChoicesProps): JSX.Element {
  const groups = VERBS.map(({ action, verb }) => ({
    verb: translate(verb),
    orders: options.filter(({ value }) => value.startsWith(`${action}:`)),
  })).filter(({ orders }) => orders.length > 0);
  const others = options.filter((option) => !groups.some(({ orders }) => orders.includes(option)));
  return (
    <>
      {groups.map(({ verb, orders }) => (
        <optgroup key={verb} label={verb}>
          {orders.map(({ value }) => (
            <option key={value} value={value}>
              {capital(targetOf(open, value, actor))}
            </option>
          ))}
        </optgroup>
      ))}
      {others.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </>
  );
}

/**
 * A menu for each character, since as tiles a round's twenty-odd orders would not fit a phone. The
 * verb stands above the menu, which then has room for the whole of the target's name.
 */
export function Orders({ frame, prompt, drafts, odds }: FieldsProps<Ants>): JSX.Element {
  const { open } = frame.view;
  const answer = drafts.answer(prompt);
  const fields = prompt.fields.filter((field) => field.type === 'choice');
  const attacks = fields[0]?.options.filter(({ value }) => value.startsWith('attack:')) ?? [];
  const sendAll = (value: string): void => {
    for (const { name } of fields) {
      if (String(answer[name]).startsWith('attack:')) drafts.set(prompt, name, value);
    }
  };
  return (
    <div class="ants-orders">
      {prompt.kind === 'orders' && attacks.length > 1 && fields.length > 1 && (
        <div class="ants-all" role="group" aria-label={t('Turn every attack on one enemy')}>
          {attacks.map(({ value }) => (
            <button key={value} type="button" class="button small" onClick={() => sendAll(value)}>
              {t('All at {whom}', { whom: targetOf(open, value) })}
            </button>
          ))}
        </div>
      )}
      {fields.map(({ name, label, options }) => {
        const chosen = options.find(({ value }) => value === answer[name]);
        const does = VERBS.find(({ action }) => chosen?.value.startsWith(`${action}:`))?.does;
        const chance = odds.find(
          ({ choice }) => choice?.field === name && choice.values[0] === chosen?.value,
        );
        return (
          <label key={name} data-field={name}>
            <span class="ants-order">
              <bdi class="label">{label}</bdi> <span>{does && translate(does)}</span>
            </span>
            <select
              name={name}
              value={chosen?.value}
              onChange={({ currentTarget }) => drafts.set(prompt, name, currentTarget.value)}
            >
              <Choices open={open} actor={name} options={options} />
            </select>
            {chance && <span class="odds">{chance.text}</span>}
          </label>
        );
      })}
    </div>
  );
}
