import { msg } from '../../engine/messages.js';
import type { FoeKind } from './balance.js';

type Forms = readonly [definite: string, one: string, several: string, numbered: string];

/** How each enemy stands in a sentence. No form can be made from another in every language. */
export const FOE_FORMS: Readonly<Record<FoeKind, Forms>> = {
  aphid: [msg('the aphid'), msg('an aphid'), msg('{amount} aphids'), msg('aphid {nth}')],
  mite: [msg('the mite'), msg('a mite'), msg('{amount} mites'), msg('mite {nth}')],
  beetle: [msg('the beetle'), msg('a beetle'), msg('{amount} beetles'), msg('beetle {nth}')],
  wasp: [msg('the wasp'), msg('a wasp'), msg('{amount} wasps'), msg('wasp {nth}')],
  spider: [msg('the spider'), msg('a spider'), msg('{amount} spiders'), msg('spider {nth}')],
  mantis: [msg('the mantis'), msg('a mantis'), msg('{amount} mantises'), msg('mantis {nth}')],
  'weevil-queen': [
    msg('the weevil queen'),
    msg('a weevil queen'),
    msg('{amount} weevil queens'),
    msg('weevil queen {nth}'),
  ],
  'weevil-guard': [
    msg('the weevil guard'),
    msg('a weevil guard'),
    msg('{amount} weevil guards'),
    msg('weevil guard {nth}'),
  ],
  'war-machine': [
    msg('the war machine'),
    msg('a war machine'),
    msg('{amount} war machines'),
    msg('war machine {nth}'),
  ],
  dragonfly: [
    msg('the dragonfly'),
    msg('a dragonfly'),
    msg('{amount} dragonflies'),
    msg('dragonfly {nth}'),
  ],
  'super-soldier': [
    msg('the super-soldier'),
    msg('a super-soldier'),
    msg('{amount} super-soldiers'),
    msg('super-soldier {nth}'),
  ],
  hand: [msg('enemy^the hand'), msg('enemy^a hand'), msg('{amount} hands'), msg('hand {nth}')],
  taster: [
    msg('the royal taster'),
    msg('a royal taster'),
    msg('{amount} royal tasters'),
    msg('royal taster {nth}'),
  ],
  grub: [msg('the grub'), msg('a grub'), msg('{amount} grubs'), msg('grub {nth}')],
  sentry: [msg('the sentry'), msg('a sentry'), msg('{amount} sentries'), msg('sentry {nth}')],
  robot: [
    msg('the tin robot'),
    msg('a tin robot'),
    msg('{amount} tin robots'),
    msg('tin robot {nth}'),
  ],
  'dust-bunny': [
    msg('the dust bunny'),
    msg('a dust bunny'),
    msg('{amount} dust bunnies'),
    msg('dust bunny {nth}'),
  ],
};
