import { msg } from '../../../engine/index.js';

/** At least one for each seat, since all seven cultists can tie. */
export const HORRORS = [
  msg('I say the last syllable. The sea stands up, looks around, and starts to walk inland.'),
  msg('The moon hatches. What climbs out has my eyes, several thousand of them.'),
  msg('Every door on earth opens at once, and the same Guest is standing behind each.'),
  msg('I ring the drowned bell. The stars go out in alphabetical order.'),
  msg('The mountains turn out to have been knuckles. Slowly, the hand closes.'),
  msg('I wake the Sleeper, who has been dreaming all of you. It does not remember its dreams.'),
  msg('The shadows come loose and gather into one, and it is very, very hungry.'),
  msg(
    'I tug a thread at the edge of the sky. The whole thing unravels, and the Moth comes to feed.',
  ),
  msg('The Choir Below reaches its final note. Everything made of anything joins in.'),
];

export const DOWNFALLS = [
  msg(
    'The stars come right at last, and find the temple empty. The cult is in the cells, blaming each other.',
  ),
  msg('The horror arrives, inspects the paperwork, eats the summoners and goes home.'),
  msg(
    'One word of the chant was miscopied. It rains herring for an hour, and the cult never lives it down.',
  ),
  msg('Dawn comes, as usual. The faithful fold their robes and look for work in insurance.'),
  msg(
    'The constables break in at the ninety-ninth verse of a hundred. The temple is now a tea room.',
  ),
  msg(
    'The gate opens the wrong way. Somewhere beyond the stars, a very surprised cult has been summoned.',
  ),
];
