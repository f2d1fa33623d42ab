import { must, sample, t } from '../../../engine/index.js';
import { newId, type Table } from '../placing.js';
import { type Action, noPlayers } from './action.js';

function openAnswers(turn: Table): void {
  const { text, choices, anonymous, asked } = must(turn.open.question, 'a question');
  const given = asked.flatMap((seat) => turn.vault.answers.filter((reply) => reply.seat === seat));
  const answers = anonymous
    ? sample(turn, given).map((reply) => ({ ...reply, seat: null }))
    : given;
  turn.emit({ type: 'answers-opened', question: text, choices, answers });
  turn.hide({ type: 'answers-cleared' });
}

export const ask: Action = {
  objection(seen, move) {
    const { question } = seen.open;
    if (question && !question.answers)
      return t('Another question is still waiting for its answers.');
    if (new Set(move.texts('choices')).size === 1) return t('A vote needs at least two choices.');
    return noPlayers(seen);
  },
  decide(turn, move) {
    const { players } = turn.open;
    const who = move.many('who', ['gm', ...players]);
    turn.emit({
      type: 'asked',
      question: {
        id: newId(turn),
        asker: move.seat,
        text: move.text('question'),
        choices: [...new Set(move.texts('choices'))],
        anonymous: move.text('anonymous') === 'yes',
        everyone: who.length === 0,
        asked: who.length === 0 ? players : who,
        answered: [],
        answers: null,
      },
    });
  },
};

export const answer: Action = {
  decide(turn, move) {
    const { id, asked, answered } = must(turn.open.question, 'a question');
    const [seat, text] = [move.seat, move.sealed('text')];
    turn.hide({ type: 'answer-sealed', reply: { seat, text } });
    turn.tell(seat, { type: 'own-answer', question: id, text });
    turn.emit({ type: 'answered', seat });
    if (answered.length + 1 === asked.length) openAnswers(turn);
  },
};

export const close: Action = { decide: openAnswers };
