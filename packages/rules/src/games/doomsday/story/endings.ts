/** At least one for each seat, since all seven cultists can tie. */
export const HORRORS = [
  'I say the last syllable. The sea stands up, looks around, and starts to walk inland.',
  'The moon hatches. What climbs out has my eyes, several thousand of them.',
  'Every door on earth opens at once, and the same Guest is standing behind each.',
  'I ring the drowned bell. The stars go out in alphabetical order.',
  'The mountains turn out to have been knuckles. Slowly, the hand closes.',
  'I wake the Sleeper, who has been dreaming all of you. It does not remember its dreams.',
  'The shadows come loose and gather into one, and it is very, very hungry.',
  'I tug a thread at the edge of the sky. The whole thing unravels, and the Moth comes to feed.',
  'The Choir Below reaches its final note. Everything made of anything joins in.',
];

export const DOWNFALLS = [
  'The stars come right at last, and find the temple empty. The cult is in the cells, blaming each other.',
  'The horror arrives, inspects the paperwork, eats the summoners and goes home.',
  'One word of the chant was miscopied. It rains herring for an hour, and the cult never lives it down.',
  'Dawn comes, as usual. The faithful fold their robes and look for work in insurance.',
  'The constables break in at the ninety-ninth verse of a hundred. The temple is now a tea room.',
  'The gate opens the wrong way. Somewhere beyond the stars, a very surprised cult has been summoned.',
];
