// One move, whose form has every sort of text field.
import { defineGame, prompt } from '../../dist/rules.js';

const FIELDS = [
  { type: 'text', name: 'title', label: 'Ship', kind: 'heading', required: true },
  { type: 'text', name: 'plot', label: 'Your plot', secret: true },
  { type: 'text', name: 'cargo', label: 'Cargo', kind: 'card' },
];

export default defineGame({
  about: {
    id: 'form',
    title: 'The Manifest',
    tagline: 'Fill it in.',
    summary: 'A game of one form.',
    duration: '1 minute',
    gm: false,
    players: { min: 1, max: 1, best: 1 },
    secrets: true,
    options: [],
    credit: { author: 'Nobody', year: 2026, source: 'https://example.org/' },
  },
  version: 1,
  initial: () => ({ open: { filed: null }, own: {}, vault: {} }),
  setUp: (turn) => turn.emit({ type: 'began' }),
  prompts: ({ open }) =>
    open.filed ? [] : [prompt('file', 0, { title: 'File it', fields: FIELDS, submit: 'Sign' })],
  decide: (turn, move) =>
    turn.emit({ type: 'filed', filed: FIELDS.map(({ name }) => move.text(name)) }),
  evolveOpen: (open, { filed }) => (filed ? { filed } : {}),
  outcome: ({ filed }) => (filed ? { winners: [], text: 'It is filed.' } : undefined),
  narrate: () => undefined,
  describe: () => [],
  bot: (seen, [first]) => ({ prompt: first, answer: { title: 'Heron' } }),
});
