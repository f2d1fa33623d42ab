import {
  type Action,
  type Answer,
  type Attempt,
  decisionIn,
  type Dice,
  enabled,
  type Entry,
  type Field,
  type Game,
  isSealed,
  isWithheld,
  PLACEHOLDER,
  play,
  type Prompt,
  promptsFor,
  type SealedText,
  type Sealer,
  seatTitle,
  type State,
  type Step,
  textOf,
} from '../engine/index.js';

type RecordedMove = Extract<Action, { type: 'move' }>;

/** A value that the field takes, in place of one that was never revealed. */
function standIn(field: Field): string {
  if (field.type === 'picture') return '0'.repeat(64);
  return field.type === 'choice' ? (enabled(field)[0] ?? '') : PLACEHOLDER;
}

/** A recorded move with its sealed fields typed again, and salted as they were. */
export function attemptOf(
  move: RecordedMove,
  { fields }: Prompt,
  { words }: Entry,
): Attempt & { answer: Answer } {
  const answer = { ...move.answer };
  const texts = new Map<string, SealedText[]>();
  for (const field of fields.filter(isSealed)) {
    const seals = [answer[field.name] ?? []].flat().filter((seal) => seal !== '');
    const found = seals.map((seal) => textOf(String(seal), words));
    texts.set(field.name, found);
    answer[field.name] = found
      .map((each) => (isWithheld(each) ? standIn(field) : each.text))
      .join('\n');
  }
  const sealer: Sealer = (typed, name, index) => {
    const recorded = texts.get(name)?.[index];
    return recorded && isWithheld(recorded) ? recorded : { ...typed, $salt: recorded?.$salt ?? '' };
  };
  return { ...move, answer, sealer };
}

/** A move that was stored before its prompt's id had a `:~` ending answers the same prompt. */
export function playAgain(
  game: Game,
  before: State,
  move: RecordedMove,
  entry: Entry,
  dice: Dice,
): Step {
  const offered = promptsFor(game, before, move.seat).map((prompt) =>
    decisionIn(prompt.id) === move.prompt ? { ...prompt, id: move.prompt } : prompt,
  );
  const prompt = offered.find(({ id }) => id === move.prompt);
  const attempt = prompt ? attemptOf(move, prompt, entry) : move;
  return play(game, before, { ...attempt, stock: move.stock }, dice, seatTitle, offered);
}
