/** A tour stops at each of `sights`, and at every other that its games come to, unless it is `brief`. */
export const TABLES = [
  {
    game: 'caltrops',
    players: 2,
    sights: {
      phase: 'pick throw stance reroll over',
      p1: 'name rename roleplay pick throw narrate tell-more stance reroll',
    },
  },
  {
    game: 'doomsday',
    players: 2,
    sights: {
      phase: 'obstacle reveal discard showdown',
      gm: 'obstacle outcome',
      p1: 'show reveal discard',
    },
  },
  {
    game: 'goblins',
    players: 2,
    sights: {
      phase: 'setting telling check fight beat won lost',
      gm: 'scene open beat ruling-check ruling-foe ruling-goblin',
      p1: 'muster send reroll mourn challenge last-words',
    },
  },
  {
    game: 'ants',
    players: 1,
    options: { foodGoal: 10 },
    sights: {
      phase:
        'opening move encounter scene standoff battle gain homecoming twist march entrance ending over',
      gm: 'opening encounter entrance tactics strike routine homecoming twist ending ruling-amount ruling-truce',
      p1: 'name move scene standoff play-out gain march pack heal orders attack hold auto defend command fly push',
    },
  },
  {
    game: 'ants',
    players: 1,
    options: { foodGoal: 10, pace: 'classic' },
    brief: true,
    sights: {
      phase: 'sense battle',
      gm: 'facts encounter strike',
      p1: 'sense bank move attack site',
    },
  },
].map((table) => ({
  ...table,
  title: `${table.options?.pace ?? ''} ${table.game}`.trim(),
  wanted: Object.entries(table.sights).flatMap(([whose, names]) =>
    names.split(' ').map((name) => `${whose} ${name}`),
  ),
}));

/** A page takes less time to open afresh than to follow this many moves. */
export const LONG_STRETCH = 40;

/** A chance to speak may have no form, since the box to speak in answers it. */
export const hasForm = ({ sort, submitBlank }) => sort !== 'speech' || submitBlank !== undefined;
