import { games } from '@tiny-tables/rules';
import { answer, codeOf, inStep, playOn, playSuggestion, useServer } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';

const site = useServer({ env: { HOST_AWAY_MS: '100' } });

const notes = (table) => table.talk.filter((line) => !line.from).map(({ text }) => text);
const away = async (leaver, witness) => {
  const { seat } = leaver;
  await leaver.leave();
  await witness.until(() => !witness.info.seats.find(({ id }) => id === seat).connected);
};

/** A started game with a person in every seat; the first of them hosts. */
async function fullTable({ id, gm, players }, size = players.best) {
  const host = await site.create({ game: id, seat: gm ? 'gm' : 'player' });
  const people = [host];
  for (let n = gm ? 1 : 2; n <= size; n++)
    people.push(await site.join(host.code, { name: `P${n}` }));
  await host.start();
  await inStep(people);
  return people;
}

test('a seat changes hands with its holder’s consent, and so do its secrets', async () => {
  const { ada, bo, cy } = await site.duel();
  await answer(bo, 'pick', { team: 'lotus' });
  await ada.whisper(bo.me.id, 'Just for you');
  await ada.giveSeat('p2', cy.me.id);
  const { id, waiting } = ada.info.proposal;
  expect([waiting, cy.seat]).toEqual([[bo.me.id], null]);
  await cy.consent(id, true);
  expect(cy.seat).toBeNull();

  await bo.consent(id, true);
  await cy.until(() => cy.seat === 'p2' && cy.log.length === 2);
  expect([bo.seat, bo.view.own, bo.prompts]).toEqual([null, null, []]);
  expect(cy.view.own.pick).toBe('lotus');
  expect(JSON.stringify(cy.log)).toMatch(/lotus/i);
  expect(JSON.stringify(bo.log)).not.toMatch(/lotus/i);
  expect(notes(bo)).toEqual(['Cy takes over from Bo, as Ada and Bo agreed.']);

  await answer(cy, 'pick', { team: 'shuriken' });
  const [former, heir] = await Promise.all(
    [bo, cy].map(({ token }) => site.join(ada.watchCode, { token })),
  );
  expect(JSON.stringify([bo.log, bo.view, former.log])).not.toContain('"team":"shuriken"');
  expect([former, heir].map(({ talk }) => talk[0].text === 'Just for you')).toEqual([true, false]);
});

test('one no ends a proposal', async () => {
  const { ada, bo, cy } = await site.duel();
  await ada.giveSeat('p2', cy.me.id);
  const { id } = ada.info.proposal;
  await bo.consent(id, false);
  expect([bo.seat, bo.info.proposal]).toEqual(['p2', null]);
  expect(notes(bo)).toEqual(['Bo said no to giving their seat to Cy.']);
  expect(await codeOf(bo.consent(id, true))).toBe('stale');
});

test('one token holds one seat', async () => {
  const { ada, bo } = await site.duel();
  await away(bo, ada);
  expect(await codeOf(ada.giveSeat('p2', ada.me.id))).toBe('seated');
  expect(await codeOf(ada.sit('p2'))).toBe('seated');
});

test('a bot stands in for someone who is away, and they can have the seat back', async () => {
  const { ada, bo } = await site.duel();
  expect(await codeOf(ada.addBot({ seat: 'p2' }))).toBe('seat-taken');
  await away(bo, ada);
  await ada.addBot({ seat: 'p2' });
  await ada.until(() => !ada.waitingFor.includes('p2'));

  const back = await site.join(ada.code, { token: bo.token });
  expect([back.seat, back.view.own, back.me.formerSeats]).toEqual([null, null, ['p2']]);
  await back.sit('p2');
  expect(back.view.own.pick).not.toBeNull();
  expect(notes(back)).toEqual(['Moss (bot) now plays for Bo.', 'Bo takes over from Moss (bot).']);
});

test('a host who poses as a newcomer gets no hand without the others’ consent', async () => {
  const cult = games.find(({ about }) => about.id === 'doomsday').about;
  const [host, absent, ...others] = await fullTable(cult, 3);
  await away(absent, host);
  const puppet = await site.join(host.code, { name: 'Newcomer' });
  await host.remove(absent.me.id);
  await host.giveSeat('p1', puppet.me.id);
  const { id, waiting } = host.info.proposal;
  expect(waiting).toEqual(others.map(({ me }) => me.id));

  await others[0].consent(id, true);
  expect((await site.join(host.code, { token: puppet.token })).view.own).toBeNull();
  await others[1].consent(id, true);
  await puppet.until(() => puppet.view.own);
  expect(puppet.seat).toBe('p1');
});

describe.each(games.filter(({ about }) => about.bots !== false).map(({ about }) => about))(
  '$title',
  (about) => {
    /** Enough to pass through the phases of each game, without playing out a long one. */
    const MOVES = 60;

    test('whoever arrives at any move has the view of those who were there all along', async () => {
      const people = await fullTable(about);
      const watcher = await site.join(people[0].watchCode, { name: 'Cy' });
      const known = ({ view, prompts, waitingFor, log }) => [view, prompts, waitingFor, log.at(-1)];
      for (let move = 0; move < MOVES && watcher.status === 'playing'; move++) {
        const isDue = ({ awaited, status }) => awaited || status === 'ended';
        await playSuggestion(await waitFor(() => people.find(isDue), 'a turn'));
        // A person may have handed a decision to the bot, which then moves on by itself.
        await people[0].configure({ paused: true }).catch(({ code }) => expect(code).toBe('ended'));
        await inStep([watcher, ...people]);
        const player = people[move % people.length];
        const late = [
          await site.join(player.code, { token: player.token }),
          await site.join(player.watchCode, { name: 'Late' }),
        ];
        expect(late.map(known)).toEqual([player, watcher].map(known));
        expect(late[1].view.own).toBeNull();
        await Promise.all(late.map((each) => each.leave()));
        await people[0].configure({ paused: false });
      }
    });

    test.each([0, 3, 9])('the rest can finish when the host vanishes at move %i', async (move) => {
      const [host, ...rest] = await fullTable(about);
      await playOn([host, ...rest], () => host.version >= move);
      const { seat } = host;
      await host.leave();
      const [heir] = rest;
      await heir.until(() => heir.info.host.gone);
      await heir.takeOver();
      await heir.addBot({ seat });
      await playOn(rest);
      expect(heir.outcome.name).not.toBe('abandoned');
    });

    test('a game finishes though every player leaves it', async () => {
      const people = await fullTable(about);
      for (const person of people) await person.stand();
      await people[0].until(({ status }) => status === 'ended');
      expect(people[0].view.own).toBeNull();
    });
  },
);
