import { enabled, type Prompt } from '@tiny-tables/rules/engine/prompts';
import { nameField, specialtyField } from '@tiny-tables/rules/games/goblins/muster';
import { nameOf } from '@tiny-tables/rules/games/goblins/names';
import { type Goblin, TRAITS } from '@tiny-tables/rules/games/goblins/state';
import type { Container } from 'pixi.js';
import type { SceneContext } from '../../../stage/scene.js';

/** One thing on the canvas that the open prompt lets the viewer pick. */
export interface Pickable {
  readonly picked: boolean;
  /** Lays the form's control for it over `target`. */
  readonly offer: (target: Container) => void;
}

/** The viewer's open prompt and its draft, which the canvas shows. */
export class Choosing {
  constructor(
    readonly prompt: Prompt,
    private readonly context: SceneContext,
  ) {}

  pickable(name: string, id: number): Pickable | undefined {
    const { prompt, context } = this;
    const value = String(id);
    const field = prompt.fields.find((each) => each.name === name);
    if (field?.type !== 'choice' && field?.type !== 'choices') return undefined;
    if (!enabled(field).includes(value)) return undefined;
    return {
      picked: this.chosen(name).includes(value),
      offer: (target) => context.offer(target, { prompt, field: name, value }),
    };
  }

  /** A goblin as the muster's form has it so far. */
  drafted(goblin: Goblin): Goblin {
    const [name] = this.chosen(nameField(goblin.id));
    const [chosen] = this.chosen(specialtyField(goblin.id));
    const specialty = TRAITS.find((trait) => trait === chosen) ?? goblin.specialty;
    return { id: goblin.id, name: name?.trim() || nameOf(goblin), specialty };
  }

  private chosen(name: string): string[] {
    return [this.context.drafts.answer(this.prompt)[name] ?? []].flat().map(String);
  }
}
