import './whole-scene.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { Dialog } from '../ui/Dialog.js';
import type { OnStage } from './on-stage.js';
import { PictureViewer } from './PictureViewer.js';
import { Words } from './Words.js';

interface WholeSceneProps {
  readonly told: OnStage;
  /** Given when the picture is all that there is to open. */
  readonly picture?: string;
  readonly onClose: () => void;
}

/** All that the caption had no room for. */
export function WholeScene({ told, picture, onClose }: WholeSceneProps): JSX.Element {
  const { title = t('The scene'), opening, scene, lines, aside, shown } = told;
  if (picture) {
    return <PictureViewer url={picture} title={shown?.handout?.title ?? title} onClose={onClose} />;
  }
  const passages = [...new Set([shown, opening, scene, ...lines, aside])].flatMap(
    (each) => each ?? [],
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="whole-scene stack" role="group" aria-label={t('The scene in full')} tabIndex={0}>
        {passages.map((each) =>
          each.kind === 'line' ? (
            <Words key={each.key} line={each} />
          ) : (
            <p key={each.key}>{each.text}</p>
          ),
        )}
      </div>
    </Dialog>
  );
}
