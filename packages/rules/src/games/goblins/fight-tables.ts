import { msg, t } from '../../engine/index.js';
import type { Trait } from './state.js';

type About = (name: string) => string;

/** How an adventurer falls, by their class's trait. */
export const FALLS: Record<Trait, readonly ((foe: string, goblin: string) => string)[]> = {
  brawn: [
    (foe, goblin) =>
      t(
        '{goblin} goes in at the visor. There is a noise like a kettle in a bell tower, and {foe} topples by instalments.',
        { goblin, foe },
      ),
    (foe, goblin) =>
      t(
        '{foe} raises the sword for the last stroke, and it sticks in the ceiling. {goblin} has all the time in the world.',
        { foe, goblin },
      ),
    (foe, goblin) =>
      t('“Is that all?” says {foe}. {goblin} holds up the pin that kept the armour together.', {
        foe,
        goblin,
      }),
    (foe, goblin) =>
      t(
        '{foe} has stood against giants, but never against anything at the height of {goblin}. The knees go first.',
        { foe, goblin },
      ),
    (foe, goblin) =>
      t(
        '{goblin} swings the good ladle with both hands. The helmet turns right round, and {foe} charges the wall.',
        { goblin, foe },
      ),
    (foe, goblin) =>
      t(
        '{foe} takes one step back, the first in a long career. {goblin} is kneeling just behind it.',
        { foe, goblin },
      ),
  ],
  guile: [
    (foe, goblin) =>
      t(
        '{foe} is one syllable from the end of the spell when {goblin} supplies a different one. The hat comes down some time later.',
        { foe, goblin },
      ),
    (foe, goblin) =>
      t(
        '{goblin} has eaten page forty. {foe} reads straight on from thirty-nine, and is now a small, furious newt.',
        { goblin, foe },
      ),
    (foe, goblin) =>
      t('The staff blazes, and {foe} has just time to see that {goblin} has turned it round.', {
        foe,
        goblin,
      }),
    (foe, goblin) =>
      t(
        '{foe} foresaw nine hundred ends to this fight. {goblin}, with a turnip in a sock, was in none of them.',
        { foe, goblin },
      ),
    (foe, goblin) =>
      t(
        '{goblin} pulls the hat down to the chin and ties it. The fireball that {foe} had ready goes off indoors.',
        { goblin, foe },
      ),
    (foe, goblin) =>
      t('{foe} draws a circle that no evil can cross. {goblin}, who is only cross, walks in.', {
        foe,
        goblin,
      }),
  ],
  agility: [
    (foe, goblin) => t('{foe} melts into the shadows. {goblin} lives there.', { foe, goblin }),
    (foe, goblin) =>
      t('{foe} turns a perfect somersault, and lands exactly where {goblin} has moved the pit.', {
        foe,
        goblin,
      }),
    (foe, goblin) =>
      t(
        '{foe} reaches for a dagger, then the other, then the secret one. {goblin} is holding all three.',
        { foe, goblin },
      ),
    (foe, goblin) =>
      t('{foe} runs up the wall and along the beam. {goblin} has been meaning to mend that beam.', {
        foe,
        goblin,
      }),
    (foe, goblin) =>
      t(
        'Out of habit, {foe} picks the pocket of {goblin}. Nobody could have been ready for what was in it.',
        { foe, goblin },
      ),
    (foe, goblin) =>
      t(
        '{goblin} rolls a penny towards the well. {foe} knows that it is a trap, and cannot help it.',
        { goblin, foe },
      ),
  ],
};

/** The last of a party is still standing. */
export const LAST_STANDS: readonly About[] = [
  (foe) =>
    t(
      '{foe} calls the others by name, and nobody answers. The pack slides to the floor. This is no longer about the treasure.',
      { foe },
    ),
  (foe) =>
    t(
      'The door is right there, and {foe} looks at it for some time. Then {foe} shuts it, from the inside.',
      { foe },
    ),
  (foe) =>
    t(
      '{foe} backs against the stew pot and wipes the blood from one eye. “Come on, then,” says the last of the heroes, quite softly.',
      { foe },
    ),
  (foe) =>
    t(
      'One lantern is still alight, and {foe} is holding it. All round the edge of the light there are ears.',
      { foe },
    ),
];

/** An adventurer who came alone has one blow left in them. */
export const REELINGS: readonly About[] = [
  (foe) =>
    t('{foe} goes down on one knee, and the warren starts to cheer. Then {foe} gets up again.', {
      foe,
    }),
  (foe) =>
    t(
      '{foe} has lost a boot, a tooth and all interest in taking prisoners. One more blow would do it, from either side.',
      { foe },
    ),
  (foe) =>
    t('For the first time, {foe} looks frightened. It makes the next swing a great deal faster.', {
      foe,
    }),
  (foe) =>
    t(
      '{foe} spits out something green and sways. “I was told,” says the hero, “that this was an easy one.”',
      { foe },
    ),
];

export const LAST_GOBLINS: readonly About[] = [
  (goblin) =>
    t(
      '{goblin} shouts “Get them!” and looks round to see why nobody has. Behind is the nursery door. {goblin} picks up a spoon.',
      { goblin },
    ),
  (goblin) =>
    t(
      'There is a hole in the wall just the size of {goblin}, and nobody left to tell. {goblin} turns away from it.',
      { goblin },
    ),
  (goblin) =>
    t(
      'By the law of the warren, {goblin} is now chief, shaman and army. The army spits on its hands.',
      { goblin },
    ),
  (goblin) =>
    t(
      'It has gone very quiet. {goblin} puts on a hat that was somebody else’s this morning, and steps out.',
      { goblin },
    ),
];

/** One for each goblin of six gangs. */
export const LAST_WORDS = [
  msg('Tell the pig I forgive her.'),
  msg('I meant to do that.'),
  msg('Nobody touch my stew.'),
  msg('It’s all right, I’ve done this before.'),
  msg('Was that the plan?'),
  msg('The treasure is under the… no, the other…'),
  msg('Ooh, a light. Is it anybody’s?'),
  msg('Avenge me. Not now, when you’ve a minute.'),
  msg('I was two days from being nine.'),
  msg('Say I was taller.'),
  msg('It was me who ate the candles.'),
  msg('Did everybody see?'),
  msg('Keep my place in the queue.'),
  msg('I’ve had worse. No, I haven’t.'),
  msg('Look after my beetle. He bites.'),
  msg('At least I never had the bath.'),
  msg('You can have my hat. Not you.'),
  msg('I think it’s going rather well.'),
  msg('Tell Grandmother I wore the vest.'),
  msg('Wait, I wasn’t ready.'),
  msg('Bury me somewhere damp.'),
  msg('Whose leg is that? Oh.'),
  msg('I owe all of you money. Ha.'),
  msg('Go on without me. Well, don’t rush.'),
  msg('Put me down as a maybe.'),
  msg('I nearly had a second idea.'),
  msg('Make the song a long one.'),
  msg('Leave a mushroom out for me.'),
  msg('Is it my turn to wash up? Good.'),
  msg('It was a nice cave, wasn’t it?'),
];
