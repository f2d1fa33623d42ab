import { signal } from '@preact/signals';
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal, type Table } from '@tiny-tables/sdk';

/** A picture that this person has pasted, dropped or chosen, until they show it or think again. */
export const offeredPicture = signal<File | undefined>(undefined);

export function mayShowPictures({ seat, status, info }: Table): boolean {
  return info.pictures && seat !== null && status !== 'lobby';
}

/** Opens the device's own chooser, which a browser allows only just after a press. */
export function choosePicture(table: Table): void {
  if (!table.info.pictures)
    throw new Refusal('pictures-off', t('This server has pictures turned off.'));
  if (!mayShowPictures(table)) {
    throw new Refusal(
      'not-seated',
      t('A picture is shown from a seat, once the game has started.'),
    );
  }
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*' });
  input.onchange = () => (offeredPicture.value = input.files?.[0]);
  input.click();
}
